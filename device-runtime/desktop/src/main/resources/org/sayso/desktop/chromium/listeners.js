// Elements that are controls only because the page listens for a click on them. No script can see
// another's listeners, so ClickListeners.java finds them and passes them in.

// A taller element listens for the sake of what is inside it, as a framework's root does.
const MAX_LISTENER_HEIGHT = 0.5;
const NATIVE_CONTROLS = 'a[href],button,input,select,textarea,summary,[role=button],[contenteditable]';

const listeningById = new Map();
let takesClicks = new Set();

// Keeps the listeners that are still there, and returns the ids that are new.
function keepListeners(ids) {
  const current = new Set(ids);
  [...listeningById.keys()].filter(id => !current.has(id)).forEach(id => listeningById.delete(id));
  return {ids: ids.filter(id => !listeningById.has(id))};
}

function addListeners(ids, ...elements) {
  ids.forEach((id, i) => listeningById.set(id, elements[i]));
}

const lengthOfText = element => element.textContent.replace(/\s/g, '').length;

function holdsRows(element) {
  const kinds = [...element.children]
    .filter(child => lengthOfText(child) && styleOf(child).display !== 'inline')
    .map(child => `${child.localName}.${child.classList[0]}`);
  return new Set(kinds).size < kinds.length || [...element.children].some(holdsRows);
}

// One listener often serves all the rows of a list, and a click in its middle would hit any of them.
function clickTargets(element) {
  if (holdsRows(element)) return [...element.children].flatMap(clickTargets);
  const controls = [...element.querySelectorAll(NATIVE_CONTROLS)];
  const onlyWraps = controls.length > 0
    && controls.reduce((sum, control) => sum + lengthOfText(control), 0) >= lengthOfText(element);
  return onlyWraps || element.closest(`label,${NATIVE_CONTROLS}`) ? [] : [element];
}

function findClickTargets() {
  takesClicks = new Set([...listeningById.values()]
    .filter(node => node?.nodeType === Node.ELEMENT_NODE && !node.matches('html,body'))
    .filter(element => element.getBoundingClientRect().height <= MAX_LISTENER_HEIGHT * innerHeight)
    .filter(element => !element.querySelector('input,select,textarea,[contenteditable]'))
    .flatMap(clickTargets));
}
