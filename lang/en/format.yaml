FOURFOLD:
  format:
    newerWorld: >-
      This world was saved by a newer Fourfold than this one ({version}). To keep it safe, nothing in it can be changed.
      Update Fourfold under Game Systems in Setup, and launch the world again.
    newerDocument: “{name}” was saved by a newer Fourfold, so it is left as it is. Update Fourfold to use it.
    failed: >-
      Fourfold could not bring these up to date: {names}. The rest is done. Repair or delete them, and the next launch
      will try again.
  refusal:
    newerWorld: Nothing was changed, since this world was saved by a newer Fourfold. Update Fourfold to play it.
