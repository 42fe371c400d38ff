_id: definedSpells000
_key: "!folders!definedSpells000"
name: Spells
type: Item
folder: null
sorting: a
color: "#4b3a6b"
