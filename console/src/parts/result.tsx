import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FieldLabel } from '../../../src/core/model/events.js';
import { holds, spellingIn } from '../doubts.js';
import type { Recorded } from '../history.js';
import { counted, keepFocusNear, Text } from './text.js';

const FIELDS_AT_FIRST = 24;
/** The journal labels no more of one result's fields. */
const MOST_LABELS = 1000;

/** A field in which a stopped argument's value was seen, or that a rule matched. */
export interface Sighted {
  field: string;
  value?: string;
}

interface Marking {
  sighted: Sighted[];
  marks: string[];
}

export function Fields({ labels, sighted, marks }: Marking & { labels: FieldLabel[] }): JSX.Element {
  const [all, setAll] = useState(false);
  const sightedIn = (path: string): Sighted[] => sighted.filter(({ field }) => field === path);
  const standsOut = ({ path, text }: FieldLabel): boolean => sightedIn(path).length > 0 || holds(text, marks);
  // A key that its field's path already spells adds nothing.
  const fields = labels.filter((label) => !label.path.endsWith(`.${label.text}.$key`) || standsOut(label));
  const shown = fields.filter((label, index) => all || index < FIELDS_AT_FIRST || standsOut(label));
  const showAll = (event: Event): void => {
    keepFocusNear(event);
    setAll(true);
  };
  return (
    <>
      <dl class="fields">
        {shown.map(({ path, text, trusted, private: isPrivate }, index) => (
          <div
            key={index}
            class={[trusted ? 'trusted' : 'outside', isPrivate && 'private', sightedIn(path).length > 0 && 'sighted']
              .filter(Boolean)
              .join(' ')}
            data-field={path}
            tabIndex={-1}
          >
            <dt>
              <Text>{path === '$' ? 'text' : path}</Text>
            </dt>
            <dd>
              <Text marks={[...marks, ...sightedIn(path).flatMap(({ value }) => spellingIn([text], value))]}>
                {text}
              </Text>
            </dd>
            <dd class="tag">
              {isPrivate && <b>private · </b>}
              {trusted ? 'trusted' : 'outside text'}
            </dd>
          </div>
        ))}
      </dl>
      {shown.length < fields.length && (
        <button type="button" class="quiet" onClick={showAll}>
          Show {counted(fields.length - shown.length, 'more field')}
        </button>
      )}
    </>
  );
}

export function Shortened({ record }: { record: { truncated?: boolean } }): JSX.Element | null {
  if (!record.truncated) return null;
  return <p class="warning">This was too large to keep whole. What is past the limit was not stored.</p>;
}

/** The fields as they were labelled, and the text as it came, which has whatever the fields leave out. */
export function Result({ result, sighted, marks }: Marking & { result: Recorded<'result'> }): JSX.Element {
  const { text, structured, labels = [], opaque, refused } = result;
  const blocks = [...text, ...(structured === undefined ? [] : [JSON.stringify(structured, null, 2)])];
  const isUnlabelled = ({ field }: Sighted): boolean => !labels.some(({ path }) => path === field);
  const rawMarks = [...marks, ...sighted.flatMap(({ value }) => spellingIn(blocks, value))];
  const onlyRawHolds = blocks.some((block) => holds(block, marks)) && !labels.some((label) => holds(label.text, marks));
  const [asked, setAsked] = useState<boolean>();
  const isEmpty = blocks.every((block) => block.trim() === '');
  const isRaw = asked ?? (labels.length === 0 || sighted.some(isUnlabelled) || onlyRawHolds);
  const isSame = labels.length === blocks.length && labels.every((label, index) => label.text === blocks[index]);
  return (
    <>
      {refused && <p class="muted">The host refused the call itself, so this is not the tool's text.</p>}
      {isEmpty && !opaque && <p class="muted">Empty.</p>}
      {labels.length > 0 && <Fields labels={labels} sighted={sighted} marks={marks} />}
      {labels.length >= MOST_LABELS && (
        <p class="muted">Only the first {counted(MOST_LABELS, 'field')} are labelled here. The raw result has all.</p>
      )}
      {opaque && <p class="warning">It also held something that Weir cannot read or show, such as an image.</p>}
      <Shortened record={result} />
      {!isEmpty && !isSame && (
        <button type="button" class="quiet small" aria-expanded={isRaw} onClick={() => setAsked(!isRaw)}>
          Raw result
        </button>
      )}
      {isRaw &&
        !isEmpty &&
        blocks.map((block, index) => (
          <pre key={index}>
            <Text marks={rawMarks}>{block}</Text>
          </pre>
        ))}
    </>
  );
}
