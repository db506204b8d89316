use stylist::{StyleSource, css};

/// One column that scrolls, with the palette held under the thumb; or on a wide screen, the board beside the rest.
pub fn style() -> StyleSource {
    css!(
        r#"
        &.trail {
          --bubble: min((100vw - 1.25 * var(--u)) / 11, 2.5 * var(--u));

          position: relative;
          height: 100%;
          overflow: hidden auto;
          background: linear-gradient(#3f2468, #1c3f66);
        }

        /* Not the scroller's padding, which would move the board whenever a bar's button got the focus. */
        .cursor,
        .cards * {
          scroll-margin-top: calc(4 * var(--u));
        }

        & > .hud {
          position: sticky;
          top: 0;
          z-index: 4;
          justify-content: center;
          background: var(--night);
        }

        .hud > .main {
          flex: 0 1 calc(12 * var(--u));
          min-height: var(--target);
          padding: 0 2px calc(0.2 * var(--u));
          font-size: min(1.15rem, 5vw);
        }

        a.round > .icon {
          margin: 0;
        }

        .round > .icon {
          stroke-width: 2.5;
        }

        .button.button.button[aria-pressed="true"] {
          background: var(--gold);
          color: var(--dark, var(--ink));
          box-shadow: inset 0 0 0 calc(0.15 * var(--u)) var(--ink), 0 0 0 2px #fff;
        }

        .bench {
          max-width: calc(29 * var(--u));
          margin: 0 auto;
        }

        .easel {
          padding: calc(0.6 * var(--u)) 0;
        }

        .cells {
          position: relative;
          width: 11em;
          height: calc(var(--y) * 0.866em + 0.2em);
          margin: 0 auto;
          border-radius: 0.2em;
          outline: 0;
          background: linear-gradient(#12304f, #1c5a66);
          box-shadow: 0 0 0 calc(0.25 * var(--u)) #f6dfb4, 0 0 0 calc(0.4 * var(--u)) var(--ink);
          font-size: var(--bubble);
          cursor: crosshair;
          touch-action: pan-y pinch-zoom;
          -webkit-user-select: none;
          user-select: none;
        }

        .cells:focus-visible {
          box-shadow: 0 0 0 calc(0.25 * var(--u)) var(--gold), 0 0 0 calc(0.4 * var(--u)) #fff;
        }

        .slot {
          position: absolute;
          top: calc(var(--y) * 0.01em - 0.5em);
          left: calc(var(--x) * 0.01em - 0.5em);
          width: 1em;
          height: 1em;
          border-radius: 50%;
          background: radial-gradient(closest-side, rgba(255, 255, 255, 0.13) 82%, transparent 88%);
          pointer-events: none;
        }

        .slot > .piece {
          margin: -0.0833em;
          font-size: 1.2em;
        }

        .slot[data-testid]::after {
          content: "";
          position: absolute;
          top: 0;
          left: 0;
          width: 100%;
          height: 100%;
          border: 0.1em dashed #fff;
          border-radius: 50%;
          background: rgba(120, 0, 10, 0.5);
        }

        .cursor {
          box-shadow: 0 0 0 0.08em #fff, 0 0 0 0.16em var(--ink);
          scroll-margin-bottom: calc(12 * var(--u));
        }

        .boss {
          position: absolute;
          top: 0;
          left: calc(50% - 1.333em);
          font-size: 1.2em;
          pointer-events: none;
        }

        .tools {
          position: sticky;
          bottom: 0;
          padding: 4px 4px max(4px, env(safe-area-inset-bottom));
          border-radius: var(--radius) var(--radius) 0 0;
          background: var(--night);
        }

        .status:not(.unseen) {
          padding: 2px 4px 6px;
          color: #ffe27a;
          font-size: 0.85rem;
        }

        .palette,
        .goals,
        .drafts {
          display: grid;
          grid-template-columns: repeat(6, minmax(0, 1fr));
          gap: 3px;
        }

        .goals {
          grid-template-columns: repeat(5, minmax(0, 1fr));
        }

        .drafts {
          grid-template-columns: repeat(4, minmax(0, 1fr));
        }

        .palette > .button,
        .goals > .button,
        .drafts > .button {
          min-height: var(--target);
          padding: 0 0 2px;
          border-radius: calc(0.7 * var(--u));
          background: var(--paper);
          font-size: calc(2.2 * var(--u));
        }

        .palette > :last-child {
          grid-column: span 2;
        }

        .drafts svg {
          width: 100%;
          margin: 4px;
          border-radius: calc(0.4 * var(--u));
          background: #12304f;
          stroke-linecap: round;
          stroke-width: 9.5;
        }

        .cards {
          display: grid;
          grid-template-columns: minmax(0, 1fr);
          gap: calc(0.6 * var(--u));
          align-content: start;
          padding: calc(0.6 * var(--u)) 8px;
        }

        section {
          padding: calc(0.7 * var(--u));
          border: var(--outline);
          border-radius: var(--radius);
          background: var(--paper);
        }

        h2 {
          font-size: 1.05rem;
        }

        section > small {
          color: var(--soft-ink);
        }

        label > small {
          display: block;
        }

        label.button {
          position: relative;
        }

        label.button:focus-within {
          outline: 0.2rem solid var(--ink);
          outline-offset: 2px;
        }

        input:not(.unseen),
        select,
        textarea {
          width: 100%;
          min-height: var(--target);
          padding: calc(0.3 * var(--u));
          border: var(--outline);
          border-radius: calc(0.6 * var(--u));
          background: var(--card, #fff);
          color: var(--ink);
          font: inherit;
        }

        /* Its value is no child of it, so a stack would hide it as empty. */
        section > textarea:empty {
          display: block;
          font: 400 1rem/1.25 ui-monospace, monospace;
          resize: vertical;
        }

        .run,
        .wrap {
          display: flex;
          flex-wrap: wrap;
          justify-content: center;
          font-size: calc(1.6 * var(--u));
        }

        .wrap > .button {
          margin: 2px;
        }

        .verdict {
          padding: calc(0.5 * var(--u));
          border-radius: var(--radius);
          background: var(--tint, #ffd9d2);
        }

        .verdict[data-winnable] {
          background: var(--tint, #d3eeb4);
        }

        .verdict b {
          font-size: 1.15rem;
        }

        .verdict .icon {
          margin-right: calc(0.3 * var(--u));
          vertical-align: bottom;
        }

        @media (orientation: landscape) and (min-width: 560px) {
          &.trail {
            --bubble: min(4vw, max(1.9 * var(--u), (var(--vh) - 12.5 * var(--u)) / 10.6));
          }

          .bench {
            display: grid;
            grid-template-columns: auto minmax(0, calc(46 * var(--u)));
            align-items: start;
            justify-content: center;
            max-width: none;
            padding: 0 env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
          }

          .studio {
            width: calc(11 * var(--bubble) + 1.5 * var(--u));
            min-width: calc(18.5 * var(--u));
          }

          .tools {
            border-radius: var(--radius);
          }
        }

        /* There is no room under the board, so the palette goes beside it. */
        @media (orientation: landscape) and (max-height: 500px) {
          .tools {
            position: static;
          }
        }

        @media (orientation: landscape) and (min-width: 560px) and (max-height: 500px) {
          .bench {
            grid-template-rows: auto 1fr;
          }

          .studio {
            display: contents;
          }

          .easel {
            grid-row: span 2;
            padding: calc(0.6 * var(--u)) calc(0.7 * var(--u));
          }

          .tools {
            margin: calc(0.6 * var(--u)) 8px 0;
          }
        }

        @media (orientation: landscape) and (min-width: 1100px) {
          .palette {
            grid-template-columns: repeat(9, minmax(0, 1fr));
          }

          .studio {
            min-width: calc(27.5 * var(--u));
          }

          .cards {
            display: block;
            columns: 2;
          }

          .cards > * {
            width: 100%;
            margin-bottom: calc(0.6 * var(--u));
            break-inside: avoid;
          }
        }
        "#
    )
}
