// The controls. Every text of the shader's goes into the page as text, and never as markup.
const panel = document.querySelector('details');
const refreshers = [];

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function setValue(control, value) {
  control.offset = sum(value, scaled(keyedValue(control, state.time), -1));
  if (shader.accumulates) restartFeedback();
  requestFrame();
}

// `show` is called with the control's value after each frame, except while the user is in the field.
function bind(field, control, show, read) {
  field.setAttribute('aria-label', control.label);
  field.oninput = () => {
    const value = read(valueOf(control, state.time));
    if (value.every(Number.isFinite)) setValue(control, value);
  };
  refreshers.push(() => field.matches(':focus[type=number], :active') || show(valueOf(control, state.time)));
}

function addNumber(control, i) {
  const start = control.value[i];
  const [low, high] = control.range ?? (control.kind === 'color' ? [0, 1] : control.kind === 'direction' ? [-1, 1]
    : [Math.min(0, 2 * start), Math.max(control.whole ? 10 : 1, 2 * start)]);
  const [toSlider, fromSlider] = control.log && low > 0 ? [Math.log, Math.exp] : [x => x, x => x];
  const row = add(panel, 'div', { className: 'row' });
  const step = control.log ? 'any' : control.step || (control.whole ? 1 : 'any');
  const slider = add(row, 'input', { type: 'range', min: toSlider(low), max: toSlider(high), step });
  const field = add(row, 'input', { type: 'number', step: control.whole ? 1 : 'any' });
  const replaced = (value, x) => value.map((old, j) => j === i ? x : old);
  bind(slider, control, value => slider.value = toSlider(value[i]), value => replaced(value, fromSlider(+slider.value)));
  bind(field, control, value => field.value = +value[i].toPrecision(5), value => replaced(value, field.valueAsNumber));
}

function addColor(control, row) {
  const field = add(row, 'input', { type: 'color' });
  // A colour brighter than white stays as bright.
  const brightness = value => Math.max(1, ...value.slice(0, 3));
  const hex = x => Math.round(255 * clamp(x, 0, 1)).toString(16).padStart(2, 0);
  bind(field, control, value => field.value = '#' + value.slice(0, 3).map(x => hex(x / brightness(value))).join(''),
    value => value.map((x, i) => i < 3 ? parseInt(field.value.substr(1 + 2 * i, 2), 16) / 255 * brightness(value) : x));
  if (control.value.length > 3) addNumber(control, 3);
}

function addControl(control) {
  const row = add(panel, control.kind === 'toggle' ? 'label' : 'div', { className: 'row', title: control.tooltip });
  if (control.kind !== 'event') add(row, 'span', { textContent: control.label });
  if (control.kind === 'event') {
    add(row, 'button', { textContent: control.label, onclick: () => setValue(control, [1]) });
  } else if (control.kind === 'toggle') {
    control.value.forEach((_, i) => {
      const box = add(row, 'input', { type: 'checkbox' });
      bind(box, control, value => box.checked = value[i], value => value.map((x, j) => j === i ? +box.checked : x));
    });
  } else if (control.kind === 'choice') {
    const list = add(row, 'select');
    for (const [textContent, value] of control.choices) add(list, 'option', { textContent, value });
    bind(list, control, ([value]) => list.value = value, () => [+list.value]);
  } else if (control.kind === 'color') {
    addColor(control, row);
  } else {
    control.value.forEach((_, i) => addNumber(control, i));
  }
  // A finger cannot hover, so the tooltip is written out.
  if (control.tooltip) add(panel, 'small', { textContent: control.tooltip });
}

function setUpPanel() {
  panel.firstChild.textContent = shader.title;
  const bar = add(panel, 'div', { className: 'row' });
  if (shader.animated) {
    const play = add(bar, 'button', { onclick: () => setPaused(!state.paused) });
    add(bar, 'button', { textContent: 'Rewind', onclick: rewind });
    const clock = add(bar, 'span');
    refreshers.push(() => {
      const label = state.paused ? 'Play' : 'Pause';
      if (play.textContent !== label) play.textContent = label;
      clock.textContent = `${state.time.toFixed(1)} s`;
    });
  }
  add(bar, 'button', { textContent: 'Reset', onclick: () => shader.controls.forEach(resetControl) });
  if (typeof addSoundButton === 'function') addSoundButton(add(panel, 'div', { className: 'row' }));
  for (const control of shader.controls) {
    if (control !== camera && !control.fed) addControl(control);
  }
  if (camera) add(add(panel, 'p'), 'small', { textContent: 'Drag to move the camera. Scroll or pinch to zoom.' });
  if (shader.credits.length) add(add(panel, 'p'), 'small', { textContent: shader.credits.join('\n') });
  panel.open = innerWidth > 900;
  panel.hidden = false;
}

function resetControl(control) {
  setValue(control, keyedValue(control, state.time));
}
