// One element in Android's terms. Roles and names are the browser's own, from its accessibility tree.

const CONTROLS = new Map(Object.entries({
  button: 'Button', link: 'Button', menuitem: 'Button', tab: 'Button', option: 'Button',
  treeitem: 'Button', checkbox: 'CheckBox', menuitemcheckbox: 'CheckBox', switch: 'Switch',
  radio: 'RadioButton', menuitemradio: 'RadioButton', slider: 'SeekBar', combobox: 'Spinner',
}));
const OTHERS = new Map(Object.entries({
  image: 'ImageView', img: 'ImageView', list: 'ListView', listbox: 'ListView', menu: 'ListView',
  progressbar: 'ProgressBar',
}));
const CHECKABLE = new Set(['CheckBox', 'Switch', 'RadioButton']);
const TEXT_INPUTS = new Set(['text', 'search', 'email', 'url', 'tel', 'number', 'password']);

// Asking for a role is slow, so it is asked only of elements that can have a telling one.
const MAY_HAVE_ROLE = '[role],a,button,input,select,option,summary,img,svg,ul,ol,progress';

// Frameworks make such ids up on each load, and they would change the element's hash.
const GENERATED_ID = /\d{3}|^[:«_]r|:r\w+:|^(ember|mui-|react-|radix-|headlessui-)|(?=[a-f]*\d)[a-f\d]{8}/i;

// A checkbox smaller than this is hidden behind a drawing in its label.
const MIN_CONTROL_SIZE = 4;

// "Show password" turns the field into a plain one, and it is a password still.
const passwords = new WeakSet();

const tidy = text => (text ?? '').replace(/\s+/g, ' ').trim();

function isField(element) {
  return element.localName === 'textarea'
    || (element.localName === 'input' && TEXT_INPUTS.has(element.type)) || takesWholeValues(element)
    || (element.isContentEditable && !element.parentElement?.isContentEditable);
}

function isPassword(field) {
  if (field.type === 'password' || /password/i.test(field.getAttribute('autocomplete'))
      || styleOf(field).webkitTextSecurity !== 'none') {
    passwords.add(field);
  }
  return passwords.has(field);
}

function isDrawnByLabel(control) {
  return (control?.type === 'checkbox' || control?.type === 'radio')
    && control.labels?.length > 0
    && (control.offsetWidth < MIN_CONTROL_SIZE || styleOf(control).opacity === '0');
}

function hasFocus(element) {
  const frame = element.ownerDocument === document ? null : element.ownerDocument.defaultView.frameElement;
  return element.getRootNode().activeElement === element && (!frame || hasFocus(frame));
}

function looksClickable(element, style) {
  const parent = element.parentElement ?? element.getRootNode().host;
  return element.hasAttribute('onclick') || takesClicks.has(element)
    || (style.cursor === 'pointer' && element.localName !== 'label'
      && !!parent && styleOf(parent).cursor !== 'pointer');
}

function scrolls(element, style) {
  if (element === element.ownerDocument.documentElement) {
    const {scrollHeight, scrollWidth, clientHeight, clientWidth} = scrollerOf(element);
    return scrollHeight > clientHeight || scrollWidth > clientWidth;
  }
  return (/auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 1)
    || (/auto|scroll/.test(style.overflowX) && element.scrollWidth > element.clientWidth + 1);
}

function scrollerOf(element) {
  const {documentElement, scrollingElement} = element.ownerDocument;
  return element === documentElement ? scrollingElement ?? element : element;
}

function describeField(field) {
  return {
    widget: 'EditText',
    isControl: true,
    text: textIn(field),
    hint: tidy(field.computedName || field.getAttribute('placeholder')),
    traits: {PASSWORD: isPassword(field)},
  };
}

function describeControl(element, widget) {
  const shown = tidy(element.localName === 'select'
    ? element.selectedOptions[0]?.label
    : element.checkVisibility() ? element.innerText : '');
  const name = tidy(element.computedName) || shown;
  const tooltip = tidy(element.getAttribute('title'));
  const checkable = CHECKABLE.has(widget);
  return {
    widget: widget === 'Button' && !shown && element.localName !== 'input' ? 'ImageButton' : widget,
    isControl: true,
    text: shown,
    description: name === shown ? '' : name,
    hint: tooltip === name ? '' : tooltip,
    traits: {
      CHECKABLE: checkable,
      CHECKED: checkable && (element.checked === true || element.ariaChecked === 'true'),
      SELECTED: element.selected === true || element.ariaSelected === 'true',
    },
  };
}

function describeLabelAsControl(label) {
  const {type, checked, disabled} = label.control;
  const view = describeControl(label, type === 'radio' ? 'RadioButton' : 'CheckBox');
  view.text ||= tidy(label.control.ariaLabel);
  return {...view, traits: {CHECKABLE: true, CHECKED: checked, DISABLED: disabled}};
}

function describeByRole(element, style) {
  if (isField(element)) return describeField(element);
  if (element.localName === 'label' && isDrawnByLabel(element.control)) {
    return describeLabelAsControl(element);
  }
  const role = element.matches(MAY_HAVE_ROLE) ? element.computedRole : '';
  if (CONTROLS.has(role)) return describeControl(element, CONTROLS.get(role));
  if (element.matches('summary,input,button')) return describeControl(element, 'Button');
  const widget = OTHERS.get(role) ?? 'FrameLayout';
  const isControl = looksClickable(element, style);
  const isNamed = widget === 'ImageView' || isControl;
  return {
    widget,
    isControl,
    description: isNamed ? tidy(element.computedName || element.getAttribute('title')) : '',
  };
}

function describe(node) {
  if (node.nodeType === Node.TEXT_NODE) return {widget: 'TextView', text: tidy(node.data)};
  const style = styleOf(node);
  const view = describeByRole(node, style);
  const id = node.getAttribute('id') ?? '';
  view.id = GENERATED_ID.test(id) ? '' : id;
  view.traits = {
    CLICKABLE: view.isControl,
    LONG_CLICKABLE: view.isControl,
    FOCUSABLE: view.isControl,
    FOCUSED: view.isControl && hasFocus(node),
    SCROLLABLE: scrolls(node, style),
    DISABLED: view.isControl && (node.matches(':disabled') || node.ariaDisabled === 'true'),
    ...view.traits,
  };
  return view;
}
