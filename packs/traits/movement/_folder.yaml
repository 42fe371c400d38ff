_id: traitsMovement00
_key: "!folders!traitsMovement00"
name: Movement
type: Item
folder: null
sorting: a
color: "#1f5c5a"
