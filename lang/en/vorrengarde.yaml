FOURFOLD:
  vorrengarde:
    name: Vorrengarde
    word:
      rotted-latch: Rotted latch
      simple-door: Simple door
      barred-door: Barred door
      iron-bound-door: Iron-bound door
      stone-slab: Stone slab
      iron-gate: Iron gate
      tool: A proper tool
      bad-footing: Bad footing
      braced: Braced from behind
