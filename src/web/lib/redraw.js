// Some state outlives any component: the game, the notice, what the device remembers. Whoever changes it says so.
import { useState } from "./html.js";

let drawAgain = () => {};

export const redraw = () => drawAgain();

/** For the page's outermost component. */
export function useRedraw() {
  const [, setVersion] = useState(0);
  drawAgain = () => setVersion((version) => version + 1);
}
