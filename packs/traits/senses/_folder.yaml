_id: traitsSenses0000
_key: "!folders!traitsSenses0000"
name: Senses
type: Item
folder: null
sorting: a
color: "#27496d"
