// Reads and edits the text of fields. Offsets are in UTF-16 units of what `textIn` returns.

const INPUT_KINDS = {
  number: 'NUMBER', numeric: 'NUMBER', decimal: 'NUMBER', tel: 'PHONE', email: 'EMAIL', url: 'URL',
  date: 'DATE', month: 'DATE', time: 'TIME', 'datetime-local': 'DATE_TIME',
};

// These are made of parts and take no typed text, only a whole value. Dates have this layout.
const VALUE_LAYOUTS = {date: 'yyyy-mm-dd', month: 'yyyy-mm', time: '', 'datetime-local': ''};

const takesWholeValues = field => field.localName === 'input' && field.type in VALUE_LAYOUTS;

// Rich text as it is drawn, with one line break between blocks. Each UTF-16 unit comes with the
// places in the document just before and just after it.
function unitsOf(field) {
  const units = [];
  let cursor = null; // The last place in the line so far; null before a block's first content.
  let pending = null; // A line break or a space, which counts only if something follows it.
  const add = (char, from, to) => {
    if (pending) units.push({...pending, to: pending.char === '\n' ? from : pending.to});
    pending = null;
    if (char) units.push({char, from, to});
    cursor = to;
  };
  const endLine = () => {
    if (cursor) pending = {char: '\n', from: cursor};
    cursor = null;
  };
  const visit = node => {
    if (node.nodeType === Node.TEXT_NODE) {
      const {whiteSpaceCollapse} = styleOf(node.parentElement);
      for (let at = 0; at < node.length; at++) {
        const [char, from, to] = [node.data[at], [node, at], [node, at + 1]];
        if (char === '\n' && whiteSpaceCollapse !== 'collapse') {
          add('', from, from);
          endLine();
        } else if (/[ \t\r\n]/.test(char) && /collapse|preserve-breaks/.test(whiteSpaceCollapse)) {
          if (cursor) pending ??= {char: ' ', from, to};
        } else if (char !== '\ufeff' && char !== '\u200b') { // Editors keep the cursor on these.
          add(char === '\u00a0' ? ' ' : char, from, to);
        }
      }
      return;
    }
    if (node.nodeType !== Node.ELEMENT_NODE || styleOf(node).display === 'none') return;
    if (node.localName === 'br' || node.localName === 'img') {
      const index = [...node.parentNode.childNodes].indexOf(node);
      const isBreak = node.localName === 'br';
      if (isBreak && pending?.char === ' ') pending = null;
      add('', [node.parentNode, index], [node.parentNode, isBreak ? index : index + 1]);
      if (isBreak) endLine();
      return;
    }
    // A placeholder that an editor draws inside its empty field is no text.
    if (!node.isContentEditable && styleOf(node).pointerEvents === 'none') return;
    const isBlock = !/^(inline|contents|ruby)/.test(styleOf(node).display);
    if (isBlock) endLine();
    node.childNodes.forEach(visit);
    if (isBlock) endLine();
  };
  field.childNodes.forEach(visit);
  return units;
}

// Of a password only the length is read, as on Android.
function textIn(field) {
  const text = field.isContentEditable ? unitsOf(field).map(unit => unit.char).join('') : field.value;
  return isPassword(field) ? '•'.repeat(text.length) : text;
}

function inputType(token, position) {
  const field = latest.token === token ? latest.entries[position]?.node : null;
  if (!field) return null;
  const kind = field.localName === 'input'
    ? INPUT_KINDS[field.type] ?? INPUT_KINDS[field.inputMode] ?? 'TEXT'
    : 'MULTILINE';
  const layout = takesWholeValues(field) ? VALUE_LAYOUTS[field.type] : field.placeholder ?? '';
  // A text field that asks for a keypad may want a date, or a code with letters in it.
  return {kind: field.type === 'text' && kind === 'NUMBER' ? 'UNKNOWN' : kind, layout};
}

function putCursorAtEnd(field) {
  const selection = field.ownerDocument.getSelection();
  selection.modify('move', 'forward', 'documentboundary');
  return selection;
}

function select(field, start, end) {
  if (typeof field.selectionStart === 'number') {
    field.setSelectionRange(start, end);
  } else if (field.isContentEditable) {
    selectInRichText(field, start, end);
  } else if (!takesWholeValues(field)) {
    // Mail and number fields have no offsets, so the cursor is walked back from the end.
    const selection = putCursorAtEnd(field);
    const walk = (how, part) => [...new Intl.Segmenter().segment(part)]
      .forEach(() => selection.modify(how, 'backward', 'character'));
    walk('move', field.value.slice(end));
    walk('extend', field.value.slice(start, end));
  }
}

// A cursor clings to the text before it, so that what is typed there takes that text's style.
function selectInRichText(field, start, end) {
  const units = unitsOf(field);
  const cursor = units[Math.min(end, units.length) - 1]?.to ?? units[0]?.from;
  if (!cursor) return;
  const anchor = start < end && units[start] ? units[start].from : cursor;
  field.ownerDocument.getSelection().setBaseAndExtent(...anchor, ...cursor);
}

// Selects what is to be typed over. False if the field took the whole text at once instead.
function beginEdit(token, position, start, end, text) {
  if (!focus(token, position)) return null;
  const field = latest.entries[position].node;
  if (!takesWholeValues(field)) {
    select(field, start, end);
    return true;
  }
  const old = field.value;
  if (!field.readOnly) field.value = text;
  // The browser empties such a field when it is given what is no date.
  if (field.value !== text) field.value = old;
  if (field.value !== old) announceChange(field);
  return false;
}

function endEdit(token, position, start, end) {
  const field = latest.token === token ? latest.entries[position].node : null;
  if (field?.isConnected && hasFocus(field)) select(field, start, end);
}

function beginAppending(token, position) {
  if (!focus(token, position)) return null;
  putCursorAtEnd(latest.entries[position].node);
  return true;
}
