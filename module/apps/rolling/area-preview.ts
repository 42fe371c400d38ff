import { middleOf, outlineOf, type Point, type Zone } from "@fourfold/rules";
import { isSecondPress } from "../shared/clicks";
import { template } from "../shared/templates";
import { logIfFails } from "../../log-if-fails";

/** What an area would do if it were placed at one point. */
export interface Aim {
  zone: Zone;
  caught: Token.Implementation[];
  /** Those of them whom this user can see, so that aiming finds no one who is invisible. */
  seen: Token.Implementation[];
  status: string;
  allowed: boolean;
}
type Answer = Aim | "targets" | undefined;

const STEPS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

let giveUp: (() => void) | undefined;

function pathOf(zone: Zone): string {
  const corners = outlineOf(zone).map((corner) => canvas.clientCoordinatesFromCanvas(corner));
  return `M${corners.map(({ x, y }) => `${x},${y}`).join(" ")}Z`;
}

function draw(root: Element, { zone, seen, status }: Aim): void {
  const rings = seen.map(({ bounds }) =>
    pathOf({ ...zone, ...middleOf(bounds), form: "circle", length: bounds.width / 2 }),
  );
  root.querySelector(".zone")?.setAttribute("d", pathOf(zone));
  root.querySelector(".caught")?.setAttribute("d", rings.join(""));
  root.querySelector("output")?.replaceChildren(status);
}

/** Shows an area that follows the pointer or the arrow keys until it is placed. It is drawn over the canvas, so both generations share it. */
export async function pointAt(title: string, start: Point, aimAt: (point: Point) => Aim): Promise<Answer> {
  const root = Object.assign(document.createElement("div"), { className: "fourfold aiming", tabIndex: -1 });
  const context = { title, targeting: game.user.targets.size > 0 };
  root.innerHTML = await foundry.applications.handlebars.renderTemplate(template("aiming"), context);
  giveUp?.();
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let point = start;
  const { promise: answer, resolve: settle } = Promise.withResolvers<Answer>();
  // An overlay that cannot follow the map would only be in the way of the roll.
  const orTargets =
    <T>(step: (event: T) => void) =>
    (event: T): void => {
      if (!logIfFails("the area", () => (step(event), true))) settle("targets");
    };
  const show = orTargets<void>(() => draw(root, aimAt(point)));
  const place = (): void => {
    const aim = aimAt(point);
    if (aim.allowed) settle(aim);
  };
  const follow = (event: PointerEvent): void => {
    if (!event.composedPath().some((one) => one === canvas.app?.view)) return;
    point = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
    show();
    if (event.type !== "pointerdown" || event.button !== 0) return;
    // Foundry would select or drag whatever lies under it.
    event.stopPropagation();
    if (!isSecondPress(event)) place();
  };
  const onKey = (event: KeyboardEvent): void => {
    const [step, square] = [event.target === root && STEPS[event.key], canvas.grid?.size ?? 0];
    if (step) point = { x: point.x + step[0] * square, y: point.y + step[1] * square };
    else if (event.key === "Escape") settle(undefined);
    else if (event.key === "Enter" && event.target === root) place();
    else return;
    event.preventDefault();
    event.stopPropagation();
    show();
  };
  giveUp = () => settle(undefined);
  window.addEventListener("pointermove", orTargets(follow), options);
  window.addEventListener("pointerdown", orTargets(follow), options);
  window.addEventListener("keydown", onKey, options);
  for (const button of root.querySelectorAll("button"))
    button.addEventListener("click", () => settle(button.value ? "targets" : undefined));
  const [panning, leaving] = [Hooks.on("canvasPan", () => show()), Hooks.on("canvasTearDown", () => giveUp?.())];
  document.body.append(root);
  root.focus();
  show();
  return answer.finally(() => {
    listening.abort();
    Hooks.off("canvasPan", panning);
    Hooks.off("canvasTearDown", leaving);
    root.remove();
  });
}
