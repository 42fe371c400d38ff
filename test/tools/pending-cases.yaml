# Cases in test/cases that need rules or entries which Fourfold does not have yet.
affinity:
  - DC from stat, rank and points spent
  - "healing: a d4 per MP, level and rank once"
  - healing is capped by the healer's own HP
  - a short rest adds half of SP and MP
  - a long rest adds half of HP
  - no two of a kind in a row, and two hours between
borrowed:
  - an extra that is off is refused
vorrengarde:
  - Rend adds the tier for each weapon die
  - a failed called shot is a normal hit, and a miss rolls none
  - every die must pass, once per long rest
