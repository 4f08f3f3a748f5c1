// The mouse, pens and fingers, as the one pointer that the program knows. `send` calls a function of exports.cpp.
function forwardPointer(canvas, send) {
  const [left, right, middle] = [0, 1, 2];
  const moveTo = ({x, y}) => send("move", x * canvas.width / canvas.clientWidth, y * canvas.height / canvas.clientHeight);
  const placeOf = (event) => ({x: event.clientX, y: event.clientY});
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const pathOf = (event) => event.getCoalescedEvents?.().length ? event.getCoalescedEvents() : [event];

  let held = 0;  // A bit a button, as in PointerEvent.buttons.
  function hold(buttons) {
    for (const number of [left, right, middle]) {
      if ((buttons ^ held) >> number & 1) send("button", number, buttons >> number & 1);
    }
    held = buttons;
  }

  // The program zooms, scrolls and turns pieces by whole notches.
  let turned = 0;
  function turnWheel(notches) {
    turned += notches;
    const whole = Math.trunc(turned);
    if (whole !== 0) send("wheel", whole);
    turned -= whole;
  }

  // One finger is the left button, and two pan and zoom. The first waits a moment, in case a second follows.
  const fingers = new Map();
  let waiting = null;
  function stopWaiting(press) {
    if (waiting === null) return;
    clearTimeout(waiting);
    waiting = null;
    if (press) hold(1 << left);
  }
  function between() {
    const [a, b] = fingers.values();
    return {x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.max(1, distance(a, b))};
  }
  function fingerDown(event) {
    fingers.set(event.pointerId, placeOf(event));
    stopWaiting(false);
    hold(0);
    if (fingers.size === 1) {
      moveTo(placeOf(event));
      waiting = setTimeout(() => stopWaiting(true), 250);
    } else if (fingers.size === 2) {
      moveTo(between());
      hold(1 << middle);
    }
  }
  function fingerMoved(event) {
    if (!fingers.has(event.pointerId)) return;
    if (waiting !== null && distance(fingers.get(event.pointerId), placeOf(event)) < 8) return;
    stopWaiting(true);
    const before = held === 1 << middle ? between() : null;
    fingers.set(event.pointerId, placeOf(event));
    if (before) {
      moveTo(between());
      turnWheel(Math.log(between().span / before.span) / Math.log(1.2));
    } else if (held) {
      pathOf(event).map(placeOf).forEach(moveTo);
    }
  }
  function fingerUp(event) {
    fingers.delete(event.pointerId);
    stopWaiting(event.type === "pointerup");
    hold(0);
  }

  function mouseChanged(event) {
    // Ctrl or Shift may have gone down while another window had the keys.
    if (event.type === "pointerdown") send("key", "", 0, event.ctrlKey || event.metaKey, event.shiftKey);
    pathOf(event).map(placeOf).forEach(moveTo);
    hold(event.buttons);
  }

  const listen = (type, forFingers) => canvas.addEventListener(type, (event) => {
    if (type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    (event.pointerType === "touch" ? forFingers : mouseChanged)(event);
  });
  listen("pointerdown", fingerDown);
  listen("pointermove", fingerMoved);
  listen("pointerup", fingerUp);
  listen("pointercancel", fingerUp);
  // What a finger last touched stays pointed at, since it cannot hover.
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && send("leave"));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const perNotch = [100, 3, 1][event.deltaMode];
    // A touchpad's pinch comes as small turns with Ctrl.
    const pinching = event.ctrlKey && Math.abs(event.deltaY) < 50 && event.deltaMode === 0;
    turnWheel(-event.deltaY / (pinching ? 15 : perNotch));
  }, {passive: false});
}
