_id: traitsTalents000
_key: "!folders!traitsTalents000"
name: Talents
type: Item
folder: null
sorting: a
color: "#6b5018"
