import type { InferOutput } from 'valibot';
import type { Verdict } from '../../../rules/refusal/answer';
import { hideEchoes } from '../../../rules/refusal/echo';
import { findNewLines, judge, judgePasted } from '../../../rules/refusal/judge';
import { withSetback } from '../../../rules/refusal/lessons';
import { OPAQUE, parseHost } from '../../addresses';
import { inject } from '../../frames';
import { locale } from '../../i18n';
import { loadLanguages } from '../../load-languages';
import { askFrame, type Ruling } from '../../messages';
import { isAnswering } from '../../record/advance';
import type { Place } from '../../record/record';
import { type FilledRecord, findLastFill } from '../../record/views';
import { type Learner, lessonsAt, settledMemory, withLessons } from '../../storage/session/recent';
import { loadSites, saveSite } from '../../storage/sites';
import type { AnswerSchema, CutSchema } from '../message-schemas';
import { applyEvent, changeMemory, findRecord, remember } from './memory';

type Sighting = InferOutput<typeof AnswerSchema>;

/** Judges what a page shows after a fill, and tells the frame if something has come of it. */
export async function hearAnswer(sighting: Sighting, place: Place): Promise<void> {
  let before: FilledRecord | undefined;
  const memory = await changeMemory(async (known) => {
    before = findLastFill(known.recent, place, Date.now());
    const isHeard = before?.id === sighting.id && isFormFrame(before, sighting, place);
    return before && isHeard ? applyEvent(known, await readSighting(sighting, before), place) : known;
  });
  const outcome = findRecord(memory, sighting.id, place)?.fill?.outcome;
  if (!before || JSON.stringify(outcome) === JSON.stringify(before.fill.outcome)) return;
  const offersToKeep = outcome?.kind === 'accepted' && lessonsAt(memory, place).keepable !== undefined;
  const frame = { tabId: place.tabId, frameId: place.frameId ?? 0 };
  if (offersToKeep) await inject(frame);
  // A page that has just loaded may have no content script yet, and then asks when it gets one.
  void askFrame(frame, 'answered', { offersToKeep }).catch(() => undefined);
}

/** Another frame of the origin has no form in it whatever came of the sending. It counts only if the form has moved there. */
function isFormFrame({ fill }: FilledRecord, { answer }: Sighting, { frameId }: Place): boolean {
  const hasFields = fill.fields.every((key) => answer.fields.some((field) => field.key === key));
  return frameId === fill.frameId || hasFields;
}

async function readSighting({ answer, ...seen }: Sighting, { shape, fill }: FilledRecord) {
  const last = { shape, fields: fill.fields, baseline: fill.baseline, isSent: isAnswering(fill, seen.isInForm) };
  const said = findNewLines(answer, last).map(({ text }) => text);
  const languages = await loadLanguages({ lang: answer.lang, text: said.join('\n') });
  return {
    ...seen,
    type: 'judged' as const,
    said,
    verdict: judge(answer, last, languages, seen.moment === 'returned'),
  };
}

/** The user says whether a phrase worked, perhaps with the site's message. With no word either way, theirs is taken back. */
export async function hearUser({ id, worked, message = '', lang }: Ruling, place: Place): Promise<void> {
  const shape = findRecord(await settledMemory(), id, place)?.shape ?? '';
  const text = hideEchoes(shape)(message);
  const refusal = async (): Promise<Verdict> => ({
    kind: 'refused',
    ...judgePasted(text, shape, await loadLanguages({ lang: lang || locale(), text })),
  });
  const ruling =
    worked === undefined ? undefined : worked ? ({ kind: 'accepted', by: 'words' } as const) : await refusal();
  await remember({ type: 'ruled', id, ruling }, place);
}

export async function hearCut({ id, length }: InferOutput<typeof CutSchema>, place: Place): Promise<void> {
  if (place.origin === OPAQUE) return;
  await changeMemory((memory) => {
    const rules = [{ kind: 'maxLength', value: length, origin: 'refusal' } as const];
    const { shape = '', purpose } = findRecord(memory, id, place) ?? {};
    const setback = { id, shape, isForNetwork: purpose === 'wifi', rules, kind: 'objection', isVague: false } as const;
    return withLessons(memory, place, withSetback(lessonsAt(memory, place), setback, setback));
  });
}

/** Makes what was learnt the host's adjustment. */
export async function keepLessons(place: Learner): Promise<void> {
  const host = parseHost(place.origin);
  await changeMemory(async (memory) => {
    const { keepable } = lessonsAt(memory, place);
    if (!keepable) return memory;
    await saveSite(place, { ...(await loadSites(place.incognito)).get(host), ...keepable });
    return withLessons(memory, place, { setbacks: [] });
  });
}
