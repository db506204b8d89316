use stylist::{StyleSource, css};

/// What the dialogs share.
pub fn shared() -> StyleSource {
    css!(
        r#"
        .conversion {
          font-weight: 900;
        }

        /* A lit window for what a dialog is about. */
        .showcase {
          position: relative;
          overflow: hidden;
          padding: calc(0.5 * var(--u)) calc(0.2 * var(--u));
          border: var(--outline);
          border-radius: var(--radius);
          background: radial-gradient(#8c3a7e, transparent 80%) var(--night);
          color: #fff;
        }

        .showcase > * {
          position: relative;
        }

        .showcase.won::before {
          content: "";
          position: absolute;
          top: 45%;
          left: 50%;
          margin: calc(-13 * var(--u));
          padding: calc(13 * var(--u));
          background: repeating-conic-gradient(
            rgba(255, 190, 70, 0.2) 0 12deg,
            transparent 0 30deg
          );
          animation: spin 4s -2.4s ease-out;
        }

        .showcase b {
          color: var(--gold);
          text-shadow: 0 0.07em var(--ink);
        }

        /* Collect: coins pour into the sack, and it swells. */
        .hoard {
          --size: 3.4;

          display: flex;
          align-items: flex-end;
          justify-content: center;
        }

        .hoard > .coin {
          margin: 0 -0.3em -0.1em;
        }

        .hoard > .yellow {
          --size: 5.6;

          transform-origin: 50% 90%;
        }

        @keyframes coin-shooter-stamp {
          0% {
            opacity: 0;
            transform: scale(0.2) rotate(-30deg);
          }

          60% {
            opacity: 1;
            transform: scale(1.25);
          }
        }

        @media (orientation: landscape) and (max-height: 500px) {
          & > .stack > .showcase {
            display: none;
          }
        }
        "#
    )
}
