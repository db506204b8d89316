use stylist::{StyleSource, css};

pub fn style() -> StyleSource {
    css!(
        r#"
        &.panel {
          max-width: 26rem;
          text-align: left;
        }

        &.panel.wide {
          max-width: 50rem;
        }

        & > h2 {
          text-align: center;
        }

        h3 {
          margin: 0.4em 0 0.2em;
          font-size: 1rem;
          font-weight: 900;
        }

        .private {
          display: flex;
          align-items: center;
          color: var(--good, #09633a);
          font-size: 0.85rem;
        }

        .private .icon {
          flex: none;
          margin-right: 0.5em;
        }

        .private span {
          min-width: 0;
        }

        label.button {
          position: relative;
        }

        label.button > .icon {
          flex: none;
        }

        label.button:focus-within {
          outline: 0.2rem solid var(--ink);
        }

        .button.drop {
          min-height: calc(7 * var(--u));
          border-style: dashed;
          background: var(--paper-shade);
          box-shadow: none;
        }

        .drop .icon {
          width: calc(2.4 * var(--u));
          height: calc(2.4 * var(--u));
          stroke-width: 2;
        }

        .drop small {
          margin-top: 0.3em;
          font-weight: 600;
        }

        .paste {
          display: grid;
          grid-template-columns: minmax(0, 1fr) auto;
          gap: 0.4rem;
        }

        select,
        textarea,
        .select input {
          width: 100%;
          min-height: var(--target);
          padding: 0.3em 0.4em;
          border: 1px solid var(--ink);
          border-radius: calc(0.5 * var(--u));
          background: var(--card, #fff);
          color: var(--ink);
          font: 600 1rem var(--font);
          resize: none;
          -webkit-user-select: text;
          user-select: text;
        }

        .fault,
        .question {
          min-width: 0;
          padding: 0.5em 0.7em;
          border: 2px solid var(--alarm);
          border-radius: calc(0.7 * var(--u));
          background: var(--card, #fff);
          font-size: 0.9rem;
        }

        .question {
          border-color: var(--blue);
        }

        .question legend {
          float: left;
          width: 100%;
          margin-bottom: 0.4em;
        }

        .question .pair {
          clear: both;
        }

        .question .button[aria-pressed="true"] {
          background: var(--ink);
          color: var(--paper);
        }

        .preview {
          display: grid;
          grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
          gap: 0.5rem 1.5rem;
          align-items: start;
        }

        .select {
          display: flex;
          flex-wrap: wrap;
          align-items: center;
          margin-bottom: 0.25rem;
          font-size: 0.85rem;
        }

        .select > * {
          flex: 2 1 10rem;
          min-width: 0;
        }

        .select > span {
          flex: 1 1 5.5rem;
        }

        .accounts {
          border-radius: calc(0.7 * var(--u));
          background: var(--card, #fff);
          box-shadow: 0 0 0 1px var(--grid);
        }

        .accounts li {
          display: flex;
          align-items: center;
          padding: 0.2em 0.4em;
          font-size: 0.9rem;
        }

        .accounts li + li {
          border-top: 1px solid var(--grid);
        }

        .accounts span {
          min-width: 0;
          margin-left: 0.5em;
        }

        .accounts small,
        .notes small {
          color: var(--soft-ink);
          font-size: 0.72rem;
          font-weight: 600;
        }

        .accounts small {
          display: block;
        }

        .row {
          font-size: 0.9rem;
        }

        .row:disabled .switch {
          opacity: 0.35;
        }

        .notes li {
          margin-left: 1.1em;
          font-size: 0.8rem;
          font-weight: 600;
          list-style: disc;
        }

        .play {
          position: sticky;
          bottom: -8px;
          padding: 0.2rem;
          border-radius: var(--radius);
          background: var(--paper);
        }

        /* What takes the focus stays clear of those buttons. */
        select,
        input,
        .row {
          scroll-margin-bottom: 5rem;
        }
        "#
    )
}
