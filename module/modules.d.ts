declare module "virtual:entries" {
  const entries: import("@fourfold/rules").Entry[];
  export default entries;
}

declare module "*.css";
