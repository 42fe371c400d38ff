_id: definedCondition
_key: "!folders!definedCondition"
name: Conditions
type: Item
folder: null
sorting: a
color: "#4b3869"
