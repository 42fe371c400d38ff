_id: realmsSpecies000
_key: "!folders!realmsSpecies000"
name: Species
type: Item
folder: null
sorting: a
color: "#3d5a45"
