FOURFOLD:
  tab:
    skills: Skills
    magic: Magic
