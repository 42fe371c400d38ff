_id: realmsSpells0000
_key: "!folders!realmsSpells0000"
name: Spells
type: Item
folder: null
sorting: a
color: "#4b3a6b"
