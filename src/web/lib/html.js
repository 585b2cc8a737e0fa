// Preact and htm, which the build takes from npm. Whatever goes into a template stays text, so users' text is safe.
// htm drops white space that holds a line break, so a space that matters belongs in a string.
import htm from "/npm/htm.js";
import { h } from "/npm/preact.js";

export { createContext, createPortal, Fragment, render } from "/npm/preact.js";
export { useContext, useLayoutEffect, useMemo, useRef, useState } from "/npm/hooks.js";

export const html = htm.bind(h);
