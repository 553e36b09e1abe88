// Who is looking, and at which campaign.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { language } from "../language/i18n.js";
import { Money } from "../money/money.js";

/** @import { Croupier, Schemas } from "../../croupier.js" */

/**
 * @param {Croupier} api
 * @param {Schemas["Me"]} me
 * @param {Schemas["Campaign"]} campaign
 */
export function tableFor(api, me, campaign) {
  const gm = me.role === "gm";
  /** @param {{ character_id?: string }} seat */
  const owns = (seat) => me.character_ids.includes(seat.character_id ?? "");
  return { api, me, campaign, gm, owns, money: new Money(campaign.currency, language) };
}

/** @typedef {ReturnType<typeof tableFor>} Table */

/** It has no value until someone has signed in. */
export const TableContext = createContext(/** @type {Table | undefined} */ (undefined));

export const useTable = () => /** @type {Table} */ (useContext(TableContext));
