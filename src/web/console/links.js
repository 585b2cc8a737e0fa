// The links for the projector and for phones.
import { call } from "../lib/api.js";
import { useAnswer, useGame, useWork } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { noticing } from "../lib/notice.js";
import { qrCode } from "../lib/parts.js";
import { actions, button, hint, panel, stack } from "../lib/widgets.js";
import { language, t } from "../lib/language.js";
import { hosting, phonesConnected } from "./hosting.js";

/** @typedef {"room" | "scorer" | "seller"} Whose */
/** @typedef {Record<Whose, {path: string, token: string}>} Links */
/** @typedef {(heading: string, shown: Whose[], advice: string) => Markup} LinksPanel */

/** The window of the board, and the link that it shows. @type {{window: Window | null, link: string} | undefined} */
let projector;

/** @param {Links} links */
const boardLink = ({ room }) => `${room.path}&view=board&lang=${language()}`;

/** @param {{whose: Whose, token?: string}} props */
function Code({ whose, token }) {
  const { live } = useGame();
  const code = useAnswer(
    async (signal) => token && call(`${live.path}/qr`, { token, signal }),
    [token, hosting?.address],
  );
  if (!code) return html`<figure />`;
  const labels = { room: t("For players"), scorer: t("For scorers"), seller: t("For sellers") };
  return html`<figure>
    ${qrCode(code)}
    <figcaption>
      <a href="${code.url}&view=phone&lang=${language()}" target="_blank">${labels[whose]}</a>
    </figcaption>
  </figure>`;
}

export function useLinks() {
  const { live, signal } = useGame();
  const [links, setLinks] = useState(/** @type {Links | undefined} */ (undefined));
  useWork(() => call(`${live.path}/links`, { signal }).then(setLinks), []);
  const link = links && boardLink(links);

  async function revoke() {
    if (!confirm(t("Players, scorers and sellers who have the old links lose them. Go on?"))) return;
    const fresh = await call(`${live.path}/links`, { body: {}, signal });
    setLinks(fresh);
    if (projector?.window && !projector.window.closed && projector.link === link)
      projector.window.location.href = projector.link = boardLink(fresh);
  }

  /** @param {MouseEvent} click */
  function openBoard(click) {
    click.preventDefault();
    if (link) projector = { window: window.open(link, "gamelog-board"), link };
  }

  const revoking = actions(button(t("Revoke these links"), () => noticing(revoke), "plain"));
  return {
    board: html`<a class="button plain" href=${link} onClick=${openBoard}>${t("Open the board")}</a>`,
    /** @type {LinksPanel} */
    panel(heading, shown, advice) {
      const codes = shown.map((whose) => html`<${Code} whose=${whose} token=${links?.[whose].token} />`);
      const box = html`<div class="codes side-by-side">${codes}${stack(hint(advice), revoking)}</div>`;
      return panel(heading, box, phonesConnected());
    },
  };
}
