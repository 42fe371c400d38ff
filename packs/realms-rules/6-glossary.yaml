name: Glossary
pages:
  - id: glossary
    name: "Terms: A to D"
    summary: "The Book's glossary from AC to Dungeon Crawl: terms of this game, of other games, and of the hobby."
    text: |
      <p>Some of these terms belong to Enchanted Realms, and others to role-playing at large. See also
      @Page[glossary-e-m]{E to M} and @Page[glossary-n-z]{N to Z}.</p>
      <dl>
      <dt>AC</dt><dd>Armor Class, which is what other games call @Page[defense]{Defense}.</dd>
      <dt>Advantage</dt><dd>Better odds on a roll. See @Page[checks]{checks} and @Page[attacks]{attacks}.</dd>
      <dt>Adventure</dt><dd>One challenge, often a single evening's play. It may stand by itself or be a chapter of
      something longer.</dd>
      <dt>Adventure Seed</dt><dd>A premise of a few lines, for a GM to grow into an adventure or a campaign.</dd>
      <dt>AoE</dt><dd>Area of effect: the ground covered by something that can catch several creatures or objects at
      once.</dd>
      <dt>Attribute</dt><dd>A number that measures a creature in body, mind or spirit. See @Page[scores]{scores}.</dd>
      <dt>Battle Mat</dt><dd>A gridded surface, real or on a screen, where miniatures show just who stands where in a
      fight. Real ones can often be drawn on and wiped.</dd>
      <dt>BBEG</dt><dd>Big Bad Evil Guy: the chief villain of the story.</dd>
      <dt>BNG</dt><dd>Bitter Non Gamer: someone with no group to play in, who makes do with grumbling about other
      people's games.</dd>
      <dt>Breath Weapon</dt><dd>An attack that a creature exhales, like a dragon's fire. It usually covers an
      area.</dd>
      <dt>BTB</dt><dd>By the Book: going by what the text says, whatever its author may have meant. The same as
      RAW.</dd>
      <dt>Buff</dt><dd>Anything that makes a character more capable, from a spell to a change of rules.</dd>
      <dt>Bug Hunt</dt><dd>An adventure that amounts to finding monsters and killing them.</dd>
      <dt>Caltrops</dt><dd>A nickname for d4s.</dd>
      <dt>Campaign</dt><dd>A story of many sessions, made of linked adventures or one very long one. Its stakes are
      grander, and its characters have time to grow.</dd>
      <dt>Campaign Setting</dt><dd>The invented world in which the story happens.</dd>
      <dt>Caster Supremacy</dt><dd>The state of a game in which those with magic simply outclass those without.</dd>
      <dt>CGen</dt><dd>Character generation. See @Page[making-a-character]{Making a character}.</dd>
      <dt>Character</dt><dd>The fictional person whom a player portrays.</dd>
      <dt>Character Sheet</dt><dd>The record, on paper or on a screen, of a character's traits, skills, belongings and
      past.</dd>
      <dt>Chimerics</dt><dd>What a fantasy world has in place of physics. It is not science, yet it mostly has a logic,
      even if some things happen only because a higher being wills them.</dd>
      <dt>Class-Based</dt><dd>Said of a game that gives each character a profession, which confines it to a specialty
      or two.</dd>
      <dt>Combat Round</dt><dd>In other games, the slice of time in which everyone gets their allowance of actions.
      This game has @Page[counts]{the count} instead.</dd>
      <dt>Cool-Down Rondel Hybrid</dt><dd>This game's own turn order: @Page[counts]{one count} that schedules actions,
      movement, events and triggers.</dd>
      <dt>Creature</dt><dd>Anything in the story that can act.</dd>
      <dt>Crit</dt><dd>A critical hit, which hurts more than usual or hampers its victim. See
      @Page[attacks]{attacks}.</dd>
      <dt>Crunchy</dt><dd>Heavy on mechanics, figures and procedures, and light on story. The opposite of fluff.</dd>
      <dt>d[X]</dt><dd>A die with X sides, so that a d6 has six and a d8 eight.</dd>
      <dt>d100, d%</dt><dd>A roll from 1 to 100, on one great die or on two d10s read as tens and ones. Two zeros
      usually mean 100. Agree beforehand how the dice are read.</dd>
      <dt>Damage</dt><dd>Harm, taken off @Page[pools]{Body, Mind or Spirit}.</dd>
      <dt>DC</dt><dd>Difficulty Class, which is what other games call the TM.</dd>
      <dt>Decker Problem</dt><dd>A long stretch in which just one player has anything to do, while the rest sit
      idle.</dd>
      <dt>Defense</dt><dd>How hard a creature is to hit, as a number. See @Page[defense]{Defense}.</dd>
      <dt>Deus Ex Machina</dt><dd>A rescue out of nowhere, by a passing NPC or a twist of plot. It is seldom
      admired.</dd>
      <dt>Dice Training</dt><dd>The superstition that dice can be taught to roll well by practice between games.</dd>
      <dt>Disadvantage</dt><dd>Worse odds on a roll. See @Page[checks]{checks} and @Page[attacks]{attacks}.</dd>
      <dt>Drama</dt><dd>Settling an action by what the GM thinks makes the best story, and not by dice or the players'
      choices.</dd>
      <dt>Dump Stat</dt><dd>A score thought so useless that players starve it to feed the others. This game's authors
      hope that it has none.</dd>
      <dt>Dungeon Crawl</dt><dd>An adventure of corridors, rooms, monsters and loot, with hardly any plot. A cousin of
      the bug hunt.</dd>
      </dl>

  - id: glossary-e-m
    name: "Terms: E to M"
    summary: The Book's glossary from Effect to Murderhobo.
    text: |
      <p>See also @Page[glossary]{A to D} and @Page[glossary-n-z]{N to Z}.</p>
      <dl>
      <dt>Effect</dt><dd>Something that helps or hinders a character, as a rule by changing its numbers or what it may
      do.</dd>
      <dt>Exploding Dice</dt><dd>Dice that are rolled again and added when they show a certain face, often for as long
      as it keeps coming up.</dd>
      <dt>Flee Attack</dt><dd>A reaction that struck at a foe who ran from melee, like other games' opportunity attack.
      It was dropped when @Page[terrain]{movement} was redesigned.</dd>
      <dt>Fluff</dt><dd>The story side of a game: the histories, places and scenes that make it more than figures. The
      opposite of crunchy.</dd>
      <dt>Fodder</dt><dd>Hirelings and other expendables, sent in first so that the enemy wastes its strength on
      them.</dd>
      <dt>Frag</dt><dd>To kill, especially a fellow player's character.</dd>
      <dt>Fudge</dt><dd>To alter a result in secret, as a GM may to get the outcome they want.</dd>
      <dt>Fumble</dt><dd>A critical failure. This game has none, as it would have tactics matter more than ill
      luck.</dd>
      <dt>Glass Cannon</dt><dd>A character who hits hard and breaks easily.</dd>
      <dt>GM</dt><dd>Game Master: the one who runs the adventure, narrates, and says what each result means. Elsewhere
      also DM, for Dungeon Master.</dd>
      <dt>GM's Buddy</dt><dd>The player whom the GM always favors.</dd>
      <dt>Hex Grid, Hex Map</dt><dd>A map divided into six-sided spaces, for measuring position and movement.</dd>
      <dt>Hit Points</dt><dd>How much a character can endure before it drops. Here that is @Page[pools]{Body}.</dd>
      <dt>Karma</dt><dd>The points that buy a character's growth, earned by adventuring and by playing true to its
      nature and allegiances. See @Page[karma]{Karma}.</dd>
      <dt>LBEG</dt><dd>Little Bad Evil Guy: a lesser villain, often the BBEG's right hand.</dd>
      <dt>Level-Based</dt><dd>Said of a game in which one number, the level, sums up how capable a character is. This
      game has no levels.</dd>
      <dt>Life Points</dt><dd>Hit points by another name; here, Body.</dd>
      <dt>Line of Sight</dt><dd>Whether a creature can perceive a thing from where it is, however far off. It commonly
      decides what can be targeted.</dd>
      <dt>Lumping</dt><dd>Making skills broad, as when one skill covers every close-combat weapon.</dd>
      <dt>Magic Points, Mana Points</dt><dd>The reserve that pays for @Page[spells]{spells}. Here it is Mind or Spirit,
      by the kind of magic.</dd>
      <dt>Mary Sue</dt><dd>An impossibly flawless character who lives out its author's daydreams. The name is from a
      cadet in Star Trek fan fiction who outshone the whole crew.</dd>
      <dt>Meat Shield</dt><dd>A sturdy character who stands in front and takes the blows for the rest.</dd>
      <dt>Melee</dt><dd>Fighting at arm's length, bare-handed or with a weapon in hand.</dd>
      <dt>Metagame</dt><dd>Talk about the rules, as against events in the story. Also, choosing by figures that the
      character could not know.</dd>
      <dt>Min-Max</dt><dd>To wring every edge from the rules when building a character, at the expense of a believable
      person with flaws. It can end in a Mary Sue.</dd>
      <dt>Miniature</dt><dd>A small figure that marks a creature or a vehicle in a fight. On a virtual tabletop it is a
      token.</dd>
      <dt>Monty Hall</dt><dd>An adventure that is all about getting rich quickly, with the story an afterthought.</dd>
      <dt>Munchkin</dt><dd>A player who works the rules for more power than the game can bear, perhaps not quite
      honestly.</dd>
      <dt>Murderhobo</dt><dd>A rootless character who drifts about, killing and robbing whoever is in the way.</dd>
      </dl>

  - id: glossary-n-z
    name: "Terms: N to Z"
    summary: The Book's glossary from Narrativist to VTT.
    text: |
      <p>See also @Page[glossary]{A to D} and @Page[glossary-e-m]{E to M}.</p>
      <dl>
      <dt>Narrativist</dt><dd>A player who comes for the story more than for victory or the best build.</dd>
      <dt>Natural 1</dt><dd>A die that shows 1 before anything is added. It fails an attack die, a save or Awareness
      outright. See @Page[checks]{checks}.</dd>
      <dt>Natural 20</dt><dd>A d20 that shows 20 before anything is added. It succeeds outright on those same
      rolls.</dd>
      <dt>NPC</dt><dd>Non-player character: a creature that is not one player's own. The GM runs it, though a player
      may be lent the reins.</dd>
      <dt>OOC</dt><dd>Out of character: a remark of the player's, which the character did not make.</dd>
      <dt>Optional Rules</dt><dd>Rules outside the core, in play only if the GM chooses. They mostly suit seasoned
      groups.</dd>
      <dt>OSR</dt><dd>Old School Renaissance, though the R is read in several ways: play that seeks to revive the
      virtues of the earliest games.</dd>
      <dt>Party Charter</dt><dd>An agreement among the characters that founds their company, and settles shares, heirs
      and how it may be wound up.</dd>
      <dt>PBF</dt><dd>Play-by-forum: a game carried on in posts.</dd>
      <dt>PC</dt><dd>Player character: one who belongs to a player.</dd>
      <dt>Player</dt><dd>The real person at the table, as distinct from their character.</dd>
      <dt>PnP</dt><dd>Pen and paper.</dd>
      <dt>Point-Based</dt><dd>Said of a game in which characters are bought from a budget, and not rolled.</dd>
      <dt>Progression Tree</dt><dd>Skills or powers so arranged that the earlier ones unlock the later. See
      @Page[skills]{skills}.</dd>
      <dt>Psionics</dt><dd>Extraordinary powers of the mind.</dd>
      <dt>PvP</dt><dd>Player versus player: the players' characters being free to attack one another.</dd>
      <dt>Race</dt><dd>The older word for @Page[species]{species}, such as human, elf or dwarf.</dd>
      <dt>RAI</dt><dd>Rules as intended: what the table believes a rule was meant to say, whatever its letter.</dd>
      <dt>Railroading</dt><dd>Forcing the story down one track, usually by leaving the players only one workable
      choice. It is frowned on.</dd>
      <dt>Ranged</dt><dd>Said of a fight, an attack or an effect that works from afar.</dd>
      <dt>RAW</dt><dd>Rules as written: the letter of the text. The same as BTB.</dd>
      <dt>Redshirt</dt><dd>An NPC who is there to be killed, after the ill-fated security crew of Star Trek.</dd>
      <dt>Role-Play</dt><dd>To take a character's part, whether by speaking as it, describing it or acting it out.</dd>
      <dt>Roll-Play</dt><dd>A jibe at play in which dice and mechanics have crowded out imagination.</dd>
      <dt>Round</dt><dd>Short for combat round, which this game does not have.</dd>
      <dt>RPG</dt><dd>Role-playing game: one whose rules let you be a character, with wide freedom over what it
      does.</dd>
      <dt>Rules Lawyer</dt><dd>Someone who holds up the game to contest the GM's calls with chapter and verse.</dd>
      <dt>Sandbox</dt><dd>Play with little or no set plot. The GM lays out a situation, and the players do as they
      please with it.</dd>
      <dt>Save</dt><dd>A roll to escape some harm. "Making" one can mean either rolling it or passing it. See
      @Page[checks]{saves}.</dd>
      <dt>Skill-Based</dt><dd>Said of a game that describes characters by many narrow skills.</dd>
      <dt>Skills</dt><dd>The particular things that a character has learned to do, such as hiding or swordplay, and can
      get better at. See @Page[skills]{skills}.</dd>
      <dt>Species</dt><dd>What kind of being a creature is; once called race. See @Page[species]{species}.</dd>
      <dt>Stats</dt><dd>Any of the game's figures, from a creature's attributes to a weapon's damage or a horse's
      speed.</dd>
      <dt>TM</dt><dd>Target Mark: the number that a roll must reach. Also target number, target value or DC. See
      @Page[checks]{checks}.</dd>
      <dt>To-Hit</dt><dd>The part of an attack that decides whether it lands.</dd>
      <dt>TPK</dt><dd>Total party kill: the death of every player's character to one threat.</dd>
      <dt>Trait</dt><dd>A quality that sets a creature apart, most often through its species. See
      @Page[trait-list]{the traits}.</dd>
      <dt>Verisimilitude</dt><dd>Believability on the world's own terms. It is what people want when they call a rule
      unrealistic in a game full of wizards.</dd>
      <dt>VTT</dt><dd>Virtual tabletop: software, like this, for playing together online, with dice and often maps,
      tokens, sheets, rules and voice.</dd>
      </dl>
