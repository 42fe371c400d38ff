FOURFOLD:
  word:
    disposition: Disposition
    hostile: Hostile
    hateful: Hateful
    dislike: Dislike
    apprehensive: Apprehensive
    neutral: Neutral
    warmly: Warmly
    liked: Liked
    respectful: Respectful
    adoring: Adoring
  disposition:
    reason: "Disposition: {disposition}"
    value: "{disposition} ({modifier})"
  hint:
    disposition: Moves social rolls that target this NPC. Players see neither it nor its modifier.
  reason:
    veiled: The GM adds a secret modifier
