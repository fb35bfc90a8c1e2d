// Plays the sound pass, a block at a time. Browsers allow sound only after a click.
const soundPass = shader.passes.find(pass => pass.kind === 'sound');
const soundBlock = [256, 32];

function drawSound(audio, firstSample) {
  const length = soundBlock[0] * soundBlock[1];
  soundPass.targets[0] ??= makeTexture(gl.TEXTURE_2D, gl.RGBA32F, soundBlock);
  drawPass(soundPass, { ...state, time: firstSample / 44100 }, new Map([['raytoy_firstSample', [firstSample]]]));
  const pixels = new Float32Array(4 * length);
  gl.readPixels(0, 0, ...soundBlock, gl.RGBA, gl.FLOAT, pixels);
  const buffer = audio.createBuffer(2, length, 44100);
  for (const side of [0, 1]) buffer.copyToChannel(Float32Array.from({ length }, (_, i) => clamp(pixels[4 * i + side] || 0, -1, 1)), side);
  return buffer;
}

function addSoundButton(row) {
  const button = add(row, 'button', { textContent: 'Turn the sound on' });
  let audio, isOn, origin, next;
  let sources = [];
  button.onclick = () => {
    audio ??= new AudioContext({ sampleRate: 44100 });
    isOn = !isOn;
    button.textContent = `Turn the sound ${isOn ? 'off' : 'on'}`;
    requestFrame();
  };
  // `origin` is the audio clock's time at the shader's time 0. A pause, a rewind or a loop starts it anew.
  refreshers.push(() => {
    const plays = isOn && !state.paused;
    if (!plays || !(Math.abs(audio.currentTime - origin - state.time / shader.speed) < 0.2)) {
      for (const source of sources.splice(0)) source.stop();
      origin = plays ? Math.round((audio.currentTime - state.time / shader.speed) * 44100) / 44100 : undefined;
      next = Math.round((state.time + 0.05) * 44100);
    }
    while (plays && next < (state.time + 0.6) * 44100) {
      const source = new AudioBufferSourceNode(audio, { buffer: drawSound(audio, next), playbackRate: shader.speed });
      source.connect(audio.destination);
      source.start(Math.max(0, origin + next / 44100 / shader.speed));
      sources = [...sources.slice(-8), source];
      next += source.buffer.length;
    }
  });
}
