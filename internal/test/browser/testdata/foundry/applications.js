// Windows, after client/applications/api in League-of-Foundry-Developers/foundry-vtt-types at 13e58d21d.

export const html = (tag, content, parent = document.body) =>
  parent.appendChild(Object.assign(document.createElement(tag), { innerHTML: content }));

export class ApplicationV2 {
  rendered = false;
  #last = Promise.resolve();
  render({ force } = {}) {
    return (this.#last = this.#last.then(async () => {
      if (!force && !this.rendered) return;
      const first = !this.rendered;
      if (first) this.#makeFrame();
      this._replaceHTML(await this._renderHTML(), this.element.lastChild);
      this.rendered = true;
      if (first) await this._onFirstRender?.();
    }));
  }
  #makeFrame() {
    const { id, classes, window, position } = this.constructor.DEFAULT_OPTIONS;
    const frame = `<header>${game.i18n.localize(window.title)}</header><section class="window-content"></section>`;
    this.element = Object.assign(html("div", frame), { id, className: `application ${classes}`, application: this });
    Object.assign(this.element.style, {
      width: `${position.width}px`,
      height: position.height && `${position.height}px`,
    });
  }
  close() {
    return (this.#last = this.#last.then(() => {
      if (this.rendered) this._onClose?.();
      this.rendered = false;
      this.element?.remove();
    }));
  }
  bringToFront() {}
  /** Version 14 moves a window into a browser window of its own. A frame stands for that here. */
  detachWindow() {
    const { contentDocument } = Object.assign(html("iframe", ""), { id: "detached", width: 560, height: 760 });
    contentDocument.body.append(this.element);
    this._onDetach?.(document, contentDocument);
  }
}

export const DialogV2 = {
  /** Closing it, as Escape does, gives null. */
  wait: ({ content, buttons, render }) =>
    new Promise((resolve) => {
      const form = Object.assign(html("form", content), { className: "application dialog" });
      const finish = (result) => {
        resolve(result);
        form.remove();
      };
      for (const { action, label, callback } of buttons) {
        html("button", game.i18n.localize(label), form).onclick = (event) => {
          event.preventDefault();
          finish(callback?.(event, event.target) ?? action);
        };
      }
      addEventListener("keydown", ({ key }) => key === "Escape" && finish(null));
      render?.(new Event("render"), { element: form, close: async () => finish(null) });
    }),
};
