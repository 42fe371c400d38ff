_id: vorrenSpells0000
_key: "!folders!vorrenSpells0000"
name: Spells
type: Item
folder: null
sorting: a
color: "#35506b"
