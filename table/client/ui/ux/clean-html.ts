import { h, parseHTML } from "../dom.ts";

const ALLOWED_ATTRIBUTES = new Set(
  `alt autofocus checked class cols colspan dir disabled draggable for height hidden href id inert label lang list max
  min multiple name open placeholder readonly required role rows rowspan scope selected size src step style tabindex
  title type value width`.split(/\s+/),
);

/** Markup without scripts or any attribute outside the allow-list. */
export function cleanHTML(html: string): string {
  const fragment = parseHTML(html);
  for (const element of fragment.querySelectorAll("script, style, link, meta, object, embed, iframe")) element.remove();
  for (const element of fragment.querySelectorAll("*")) {
    for (const { name, value } of Array.from(element.attributes)) {
      const allowed = ALLOWED_ATTRIBUTES.has(name) || /^(data|aria)-/.test(name);
      const runsScript = name === "href" && URL.parse(value)?.protocol === "javascript:";
      if (!allowed || runsScript) element.removeAttribute(name);
    }
  }
  return h("div", {}, fragment).innerHTML;
}
