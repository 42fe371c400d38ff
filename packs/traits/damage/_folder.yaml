_id: traitsDamage0000
_key: "!folders!traitsDamage0000"
name: Damage
type: Item
folder: null
sorting: a
color: "#7a2e24"
