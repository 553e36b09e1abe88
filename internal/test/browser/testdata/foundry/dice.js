// Rolls, after client/dice/roll.d.mts and terms/dice.d.mts in League-of-Foundry-Developers/foundry-vtt-types at 13e58d21d.
// Dice So Nice is after module/DiceNotation.js in Daedalus11069/dice-so-nice-fork at 019b141e.

/** A die as it is stored. `keep` chooses among the results, as Math.max does for advantage. */
export function die(kind, faces, results, keep) {
  const kept = keep && results.indexOf(keep(...results));
  const stored = results.map((result, i) =>
    keep && i !== kept ? { result, active: false, discarded: true } : { result, active: true },
  );
  return { class: kind, number: results.length, faces, modifiers: [], results: stored };
}

const sum = ({ results, number }) =>
  results?.reduce((total, { result, active }) => total + (active ? result : 0), 0) ?? number;

/** A roll as it is stored. A plain roll keeps no `data`, and a system's own class may add fields. */
export function roll(dice, bonus = 0, own = {}) {
  const added = [
    { class: "OperatorTerm", operator: "+" },
    { class: "NumericTerm", number: bonus },
  ];
  const total = dice.reduce((all, term) => all + sum(term), bonus);
  return JSON.stringify({ class: "Roll", options: {}, terms: [...dice, ...(bonus ? added : [])], total, ...own });
}

/** Rebuilds a roll from a message. A die gets nothing back but what its class gives it. */
export function reviveRoll(text) {
  const stored = JSON.parse(text);
  const terms = stored.terms.map((term) =>
    term.results
      ? { ...term, total: sum(term), denomination: `d${term.faces}`, ...window.system.dice?.[term.class] }
      : { ...term, total: term.number },
  );
  return { ...stored, terms, dice: terms.filter((term) => term.results) };
}

/** Posts a roll in the user's roll mode. */
export function postRoll(message) {
  const blind = game.settings.get("core", "rollMode") === "blindroll";
  const whisper = blind ? game.users.filter((user) => user.isGM).map((user) => user.id) : [];
  return ChatMessage.implementation.create({ ...message, blind, whisper });
}

/** What "/r 1d100" or "/r 2d6+1" in the chat does, with the faces that come up. */
window.chatRoll = (faces, results, bonus) => postRoll({ rolls: [roll([die("Die", faces, results)], bonus)] });

/** The lowest and highest face of each die that Dice So Nice has. The two dice of a d100 count from 0. */
const NUMBERED = { d6: [1, 6], d10: [0, 10], d20: [1, 20], d100: [0, 9] };

export const dice3d = {
  shown: [],
  show({ throws: [{ dice }] }) {
    for (const { type, result } of dice) {
      const [least, most] = NUMBERED[type] ?? [1, window.system.dice3d?.[type]];
      if (!(result >= least && result <= most))
        ui.notifications.error(`Dice So Nice has no ${type} that shows ${result}`);
    }
    dice3d.shown.push(dice.map(({ type, result }) => `${type}:${result}`).join(" "));
  },
};
