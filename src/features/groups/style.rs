use stylist::{StyleSource, css};

/// What the groups' dialogs share.
pub fn groups() -> StyleSource {
    css!(
        r#"
        label {
          text-align: left;
        }

        label input,
        select {
          width: 100%;
          min-height: calc(3 * var(--u));
          padding: 0 calc(0.6 * var(--u));
          border: var(--outline);
          border-radius: calc(0.6 * var(--u));
          background: var(--card, #fff);
          color: var(--ink);
          font: inherit;
        }

        .button[aria-pressed="true"] {
          background: var(--night);
          color: #fff;
        }

        ol {
          display: grid;
          grid-template-columns: minmax(0, 1fr);
          gap: 3px;
          padding: 0;
        }

        li {
          display: flex;
          flex-wrap: wrap;
          align-items: center;
          min-height: calc(2.4 * var(--u));
          padding: 2px calc(0.4 * var(--u));
          border-radius: calc(0.8 * var(--u));
          background: var(--paper-shade);
          font-size: 0.9rem;
        }

        li > bdi {
          flex: 1 1 3em;
          min-width: 0;
          margin: 0 calc(0.4 * var(--u));
          text-align: left;
        }

        li > .button {
          margin-left: calc(0.4 * var(--u));
        }

        li.own {
          background: var(--card, #fff);
          box-shadow: inset 0 0 0 2px var(--ink);
        }

        /* Rows have been left out above it. */
        li:not(.far) + .far {
          margin-top: calc(0.8 * var(--u));
        }

        .place {
          min-width: 1.9em;
          padding: 0 0.2em;
          border-radius: 1em;
          line-height: 1.9;
        }

        [data-place="1"] {
          background: #ffd431;
          color: var(--dark, var(--ink));
        }

        [data-place="2"] {
          background: #cfd8e6;
          color: var(--dark, var(--ink));
        }

        [data-place="3"] {
          background: #f3b27a;
          color: var(--dark, var(--ink));
        }

        .window bdi {
          display: block;
          color: var(--gold);
          font-size: 1.4rem;
        }

        .name {
          display: block;
          font-size: 1.25rem;
          font-weight: 900;
        }

        .together .icon {
          margin-right: 0.3em;
          fill: #e8393f;
          stroke-width: 2;
          vertical-align: middle;
        }
        "#
    )
}
