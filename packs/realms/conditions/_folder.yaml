_id: realmsConditions
_key: "!folders!realmsConditions"
name: Conditions
type: Item
folder: null
sorting: a
color: "#4b3869"
