_id: realmsGoods00000
_key: "!folders!realmsGoods00000"
name: Ammunition and goods
type: Item
folder: null
sorting: a
color: "#4d5238"
