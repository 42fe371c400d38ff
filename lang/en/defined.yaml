FOURFOLD:
  defined:
    name: Defined Gaming
    word:
      fire: Heat
      lightning: Electric
      necrotic: Negative
