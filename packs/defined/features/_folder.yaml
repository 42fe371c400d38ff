_id: definedFeatures0
_key: "!folders!definedFeatures0"
name: Features
type: Item
folder: null
sorting: a
color: "#6b4a1f"
