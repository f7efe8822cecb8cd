import type { JSX } from 'preact';
import { t } from '../../../extension/i18n';
import type { Selection, Sheet } from '../../../wordlists/list-file/sheet';
import { Check, Choice } from '../../parts/controls';

const ROWS = 6;
const LONGEST_NAME = 30;

interface Props {
  sheet: Sheet;
  selection: Selection;
  onChange(selection: Selection): void;
}

/** The top of the table as it was read, with the choice of column and heading. */
export function TablePreview({ sheet: { rows, columns }, selection, onChange }: Props): JSX.Element {
  const { column, hasHeading } = selection;
  const headingText = (place: number): string => (hasHeading && rows[0]?.cells[place]) || '';
  const columnName = (place: number): string =>
    headingText(place).slice(0, LONGEST_NAME) || t('columnNumber', place + 1);
  const marked = columns.map(({ place, isNumeric }) => ({
    place,
    mark: (column === 'all' ? !isNumeric : place === column) ? 'chosen' : undefined,
  }));
  const options = columns.map(({ place }): [Selection['column'], string] => [place, columnName(place)]);
  return (
    <>
      {columns.length > 1 && (
        <Choice
          label={t('wordColumn')}
          value={column}
          onChange={(chosen) => onChange({ ...selection, column: chosen })}
          options={[...options, ['all', t('allColumns')]]}
        />
      )}
      <Check
        label={t('firstRowHeading')}
        value={hasHeading}
        onChange={(checked) => onChange({ ...selection, hasHeading: checked })}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, by keyboard too */}
      <section class="import-table" aria-label={t('firstRows')} tabIndex={0}>
        <table translate={false}>
          <thead>
            <tr>
              {marked.map(({ place, mark }) => (
                <th key={place} scope="col" class={mark}>
                  <bdi>{columnName(place)}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(Number(hasHeading), Number(hasHeading) + ROWS).map(({ cells }, row) => (
              <tr key={row}>
                {marked.map(({ place, mark }) => (
                  <td key={place} class={mark}>
                    <bdi>{cells[place]}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
