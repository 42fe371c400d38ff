_id: vorrenConditions
_key: "!folders!vorrenConditions"
name: Conditions
type: Item
folder: null
sorting: a
color: "#4b3869"
