// The clock and the frame loop. `?time=S&size=WxH` draws one frame instead, and `?frame=N` plays up to one.
const state = {
  time: shader.loop?.[0] ?? 0, delta: 1 / 60, frame: 0, paused: !shader.animated,
  mouse: { dragged: [0, 0], pressed: [0, 0], down: false, clicked: false },
};
let lastTick, isRequested;

function showError(error) {
  Object.assign(document.querySelector('pre'), { textContent: error.message, hidden: false });
}

function draw(size, clockAhead = 0) {
  const now = new Date();
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  state.size = size;
  state.date = [now.getFullYear(), now.getMonth(), now.getDate(), (now - new Date(now).setHours(0, 0, 0, 0)) / 1000 + clockAhead];
  drawFrame(state);
}

function restartFeedback() {
  picturePasses.forEach(dropTargets);
  state.frame = 0;
}

function rewind() {
  state.time = shader.loop?.[0] ?? 0;
  restartFeedback();
  requestFrame();
}

function setPaused(paused) {
  state.paused = paused || !shader.animated;
  lastTick = undefined;
  requestFrame();
}

function tick(now) {
  isRequested = false;
  if (gl.isContextLost()) return;
  if (!state.paused && lastTick !== undefined) {
    // A hidden tab gets no frames, and must not jump when it returns.
    state.delta = clamp((now - lastTick) / 1000, 0.001, 1) * shader.speed;
    state.time += state.delta;
    if (shader.loop && state.time >= shader.loop[1]) state.time -= shader.loop[1] - shader.loop[0];
  }
  lastTick = now;
  const size = shader.size ?? [canvas.clientWidth, canvas.clientHeight].map(side => Math.max(1, Math.round(side * Math.min(devicePixelRatio, 2))));
  if (state.size?.join() !== size.join()) restartFeedback();
  // While paused, the same frame is drawn again, from the same last frame.
  const repeats = state.paused && state.frame > 0;
  if (repeats) {
    state.frame--;
    for (const pass of picturePasses) pass.targets.reverse();
  }
  draw(size);
  state.frame++;
  state.mouse.clicked = false;
  keys.fill(0, 512, 1024);
  for (const control of shader.controls) {
    if (control.kind === 'event' && control.offset?.[0]) resetControl(control);
  }
  for (const refresh of refreshers) refresh();
  if (!state.paused) requestFrame();
}

function requestFrame() {
  if (!isRequested) requestAnimationFrame(tick);
  isRequested = true;
}

function drawStill(query) {
  const size = query.get('size')?.split('x').map(Number) ?? shader.size ?? [1280, 720];
  const plays = query.has('frame');
  const time = plays ? query.get('frame') / 60 : +query.get('time');
  if (size.length !== 2 || !size.every(side => Number.isInteger(side) && side > 0) || !Number.isFinite(time)) {
    throw Error('The address must end like ?time=1.5&size=640x360');
  }
  const last = Math.round(time * 60);
  for (let frame = plays ? 0 : last; frame <= last; frame++) {
    Object.assign(state, { frame, time: plays ? frame / 60 : time });
    draw(size, state.time);
  }
  Object.assign(canvas.style, { width: `${size[0]}px`, height: `${size[1]}px` });
  gl.finish();
  document.title = 'done';
}

async function start() {
  try {
    await setUpRenderer();
    const query = new URLSearchParams(location.search);
    if (query.has('time') || query.has('frame')) return drawStill(query);
    document.title = shader.title;
    canvas.addEventListener('webglcontextlost', () => showError(Error('The browser has stopped the drawing. Reload the page to try again.')));
    setUpPanel();
    setUpInput();
    requestFrame();
  } catch (error) {
    showError(error);
  }
}
