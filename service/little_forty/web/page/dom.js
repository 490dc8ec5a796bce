// Makes elements. Strings always become text nodes, so nothing that a user wrote is ever markup.

/** @typedef {Record<string, string | number | boolean>} Attributes */
/** @typedef {Node | string | number} Child */

/**
 * The element that the page is known to hold. It throws if that is missing or of another kind.
 * @template {Element} [Kind=HTMLElement]
 * @param {string} selector
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function find(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof (kind ?? HTMLElement))) throw new TypeError(`No ${selector} on the page.`);
  return /** @type {Kind} */ (found);
}

/** @param {string} selector */
export const findButton = (selector) => find(selector, HTMLButtonElement);

/** @param {string} selector */
export const findInput = (selector) => find(selector, HTMLInputElement);

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * The nearest match at or above an event's target.
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * @template {Element} Kind
 * @param {Kind} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children.map((child) => (child instanceof Node ? child : String(child))));
  return node;
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => HTMLElement} */
export const element = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export const shape = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} name */
export function icon(name) {
  const drawing = shape("use", { href: `#icon-${name}` });
  return shape("svg", { class: "icon", "aria-hidden": true }, drawing);
}

/**
 * @param {Child} label
 * @param {() => unknown} act
 * @param {Attributes} attributes
 */
export function button(label, act, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", () => act());
  return made;
}

/**
 * @param {string} selector
 * @param {() => unknown} act
 */
export function onClick(selector, act) {
  const control = find(selector);
  control.addEventListener("click", () => control.matches("[aria-disabled='true']") || act());
}

/**
 * For a button that is pressed again and again. With `disabled` it would lose the focus, and the
 * next press would act on something else.
 * @param {string} selector
 * @param {boolean} isEnabled
 */
export function enable(selector, isEnabled) {
  find(selector).setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * @param {string} selector
 * @param {(isOn: boolean) => unknown} act
 */
export function onSwitch(selector, act) {
  const box = findInput(selector);
  box.addEventListener("change", () => act(box.checked));
}

/**
 * @param {Child[]} heading
 * @param {Child[]} cells
 * @param {Attributes} attributes
 */
export function tableRow(heading, cells, attributes = {}) {
  const data = cells.map((cell) => element("td", {}, cell));
  return element("tr", attributes, element("th", { scope: "row" }, ...heading), ...data);
}

/**
 * The terms and values of a `<dl class="figures">`.
 * @param {Record<string, Child>} values
 */
export function figures(values) {
  return Object.entries(values).map(([term, value]) =>
    element("div", {}, element("dt", {}, term), element("dd", {}, value)),
  );
}
