import { isKeptAside, readForms, visitForms } from './corpus.js';

const OFFERED = ['new', 'confirm'];

/** Every visible input of every page, with its label, whether it gets an offer, and what a fill from it would write. */
export async function classifyForms() {
  const pages = await visitForms(readForms('labels'), ({ fields }) => {
    const { findGroup, loadWordsAt, wantsPhrase, mayHoldPassword } = window.bundled;
    const inputs = [...document.querySelectorAll('input')];
    return inputs.flatMap((input, index) => {
      const label = fields.find((field) => field.input === index);
      if (label ? !label.visible : !input.checkVisibility()) return [];
      if (mayHoldPassword(input)) loadWordsAt(input);
      const group = findGroup(input);
      const written = group.members.filter((member) => member !== input).map((member) => inputs.indexOf(member));
      const overwrites = fields.some((field) => field.role === 'current' && written.includes(field.input));
      // An offer needs the sentinel to wake first.
      return {
        index,
        role: label?.role ?? 'other',
        found: group.role,
        offered: mayHoldPassword(input) && wantsPhrase(group),
        overwrites,
      };
    });
  });
  return pages.flatMap(({ file, result }) =>
    result.map((field) => ({ ...field, file, keptAside: isKeptAside(file), wanted: OFFERED.includes(field.role) })),
  );
}

export function score(fields) {
  const right = fields.filter(({ offered, wanted }) => offered && wanted).length;
  const unwanted = fields.filter(({ offered, wanted }) => offered && !wanted).length;
  const missed = fields.filter(({ offered, wanted }) => !offered && wanted).length;
  return { right, unwanted, missed, f1: (2 * right) / (2 * right + unwanted + missed) };
}
