// The page's fields by name, whether boxes of text, check boxes or groups of radio buttons.

/** @param {string} name */
function inputsOf(name) {
  const radios = [...document.querySelectorAll(`[type=radio][name="${name}"]`)];
  return /** @type {HTMLInputElement[]} */ (
    radios.length ? radios : [document.getElementById(name)]
  );
}

/** @param {string} name @returns {string | boolean} */
export function getValue(name) {
  const inputs = inputsOf(name);
  const input = inputs.find(({ checked }) => checked) ?? inputs[0];
  return input.type === "checkbox" ? input.checked : input.value;
}

/** @param {string} name @param {unknown} value */
export function setValue(name, value) {
  for (const input of inputsOf(name)) {
    if (input.type === "checkbox") input.checked = value === true;
    else if (input.type !== "radio") input.value = `${value}`;
    else if (input.value === value) input.checked = true;
  }
}
