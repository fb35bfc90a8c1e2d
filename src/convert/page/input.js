// The mouse, fingers and the keyboard.
const fingers = new Map();

// In the picture's pixels, from its bottom left. A picture of a fixed size is centred in the canvas.
function pointOf(event) {
  const box = canvas.getBoundingClientRect();
  const scale = Math.max(canvas.width / box.width, canvas.height / box.height);
  return [canvas.width / 2 + (event.clientX - box.left - box.width / 2) * scale,
    canvas.height / 2 - (event.clientY - box.top - box.height / 2) * scale];
}

// Drags are in half picture heights, and a flat camera zooms about `point`.
function moveCamera([x, y], pans, doublings, point) {
  if (!camera) return;
  const value = valueOf(camera, state.time);
  const half = canvas.height / 2;
  const before = 2 ** -value[4];
  if (pans || camera.axes.flat) {
    value[2] -= x / half * before;
    value[3] -= y / half * before;
  } else {
    value[0] -= 90 * x / half;
    value[1] = clamp(value[1] - 90 * y / half, -89, 89);
  }
  value[4] = clamp(value[4] + doublings, -40, 40);
  if (camera.axes.flat) {
    value[2] += (point[0] - canvas.width / 2) / half * (before - 2 ** -value[4]);
    value[3] += (point[1] - half) / half * (before - 2 ** -value[4]);
  }
  setValue(camera, value);
}

function movePointer(event) {
  const point = state.mouse.pointer = pointOf(event);
  const last = fingers.get(event.pointerId);
  if (last) {
    const drag = sum(point, scaled(last, -1));
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    const span = from => Math.max(1, Math.hypot(...sum(from, scaled(other, -1))));
    if (other) moveCamera(scaled(drag, 0.5), true, Math.log2(span(point) / span(last)), scaled(sum(point, other), 0.5));
    else moveCamera(drag, event.shiftKey || event.buttons > 1, 0, point);
    fingers.set(event.pointerId, point);
  }
  if (state.mouse.down && event.isPrimary) state.mouse.dragged = point;
  requestFrame();
}

// The texture's rows are held, pressed and toggled. Green in the second is released.
function takeKey(event) {
  const code = event.keyCode;
  if (code > 255 || event.repeat || event.target.matches('input, select, button, summary')) return;
  const isDown = event.type === 'keydown';
  keys[2 * code] = isDown ? 255 : 0;
  keys[512 + 2 * code + (isDown ? 0 : 1)] = 255;
  if (isDown) keys[1024 + 2 * code] ^= 255;
  const readsKeys = shader.passes.some(pass => Object.values(pass.inputs).some(input => input.keyboard));
  if (isDown && event.code === 'Space' && !readsKeys) setPaused(!state.paused);
  requestFrame();
}

function setUpInput() {
  canvas.onpointerdown = event => {
    const point = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, point);
    if (event.isPrimary && event.button === 0) Object.assign(state.mouse, { pointer: point, dragged: point, pressed: point, down: true, clicked: true });
    requestFrame();
  };
  canvas.onpointerup = canvas.onpointercancel = event => {
    fingers.delete(event.pointerId);
    if (event.isPrimary) state.mouse.down = false;
    requestFrame();
  };
  canvas.onpointermove = movePointer;
  if (camera) {
    canvas.oncontextmenu = event => event.preventDefault();
    canvas.ondblclick = () => resetControl(camera);
    canvas.onwheel = event => {
      event.preventDefault();
      moveCamera([0, 0], false, -clamp(event.deltaY * (event.deltaMode ? 40 : 1), -100, 100) / 400, pointOf(event));
    };
  }
  window.onkeydown = window.onkeyup = takeKey;
  window.onblur = () => keys.fill(0, 0, 512);
  window.onresize = requestFrame;
}
