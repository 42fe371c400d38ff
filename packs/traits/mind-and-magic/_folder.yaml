_id: traitsMindAndMag
_key: "!folders!traitsMindAndMag"
name: Mind and Magic
type: Item
folder: null
sorting: a
color: "#53306e"
