// Where a control leads, as far as the page declares it. The names are those of Destination.java.

// Links are also drawn as options, and a click on one of those picks it.
const OPTIONS = '[role=radiogroup],[role=listbox],[class*=choos i],[class*=picker i],[class*=swatch i]';
// Frameworks turn a click on such a link into a request that changes something.
const SENDS = '[data-method],[data-turbo-method],[data-confirm],[hx-post],[hx-put],[hx-patch],[hx-delete]';
const DEED_IN_URL = /log.?(out|off)|sign.?out|delete|remove|destroy|unsubscribe|toggle|vote|csrf|nonce|token|action=/i;

// Bootstrap declares what a control does in an attribute of its own, and adds ARIA only later.
const toggling = (...kinds) => kinds.map(kind => `[data-bs-toggle=${kind}],[data-toggle=${kind}]`).join();
const TABS = `[role=tab],${toggling('tab', 'pill', 'list')}`;
const UNFOLDS = `summary,${toggling('dropdown', 'collapse', 'offcanvas')}`;
// These may do more besides: "Add to cart" opens a dialog, and "Like" has a menu.
const OPENS = '[aria-expanded],[aria-haspopup]:not([aria-haspopup=false]),[popovertarget],'
  + `[command=show-modal],${toggling('modal')}`;
const TOGGLES = `[aria-pressed],${toggling('button')}`;

// A strip of options may call itself tabs too, but it has no panel.
function showsAPanel(tab) {
  return tab.matches('[aria-controls],[data-bs-toggle],[data-toggle]')
    || !!tab.closest('[role=tablist]')?.parentElement?.querySelector('[role=tabpanel]');
}

function destinationOfLink(link) {
  if (link.origin !== location.origin || link.protocol !== location.protocol || link.hasAttribute('download')) {
    return link.protocol === 'javascript:' ? 'UNKNOWN' : 'OUTSIDE';
  }
  if (link.matches(SENDS) || link.closest(OPTIONS) || DEED_IN_URL.test(link.href)) return 'CHANGE';
  if (/^#?$/.test(link.getAttribute('href')) || link.role === 'button') return 'UNKNOWN';
  return link.closest('nav,header,[role=navigation]') ? 'SECTION' : 'PAGE';
}

function destinationOf(element) {
  const isLink = element.matches('a[href],area[href]');
  const target = isLink ? destinationOfLink(element) : 'UNKNOWN';
  if (target === 'OUTSIDE' || target === 'CHANGE') return target;
  if (element.closest(OPTIONS) || element.matches(TOGGLES) || element.matches(SENDS)) return 'CHANGE';
  if (element.form && element.type === 'submit') return 'CHANGE';
  if (element.matches(TABS)) return showsAPanel(element) ? 'PANEL' : 'SECTION';
  if (element.matches(UNFOLDS)) return 'PANEL';
  return element.matches(OPENS) ? 'SECTION' : target;
}
