_id: vorrenGoods00000
_key: "!folders!vorrenGoods00000"
name: Goods
type: Item
folder: null
sorting: a
color: "#5c4a32"
