use stylist::{StyleSource, css};

/// The frame, and the elements that every page uses.
pub fn console() -> StyleSource {
    css!(
        r#"
        --ink: #1d2433;
        --soft: #545e72;
        --line: #d5dae3;
        --accent: #2b50c7;
        --second: #b4500a;

        position: absolute;
        top: 0;
        left: 0;
        width: 100%;
        min-height: 100%;
        background: #f3f5f9;
        color: var(--ink);
        font: 1rem/1.45 system-ui, sans-serif;
        overflow-wrap: break-word;

        & * { box-sizing: border-box; min-width: 0; scroll-margin: 6rem; }
        & :focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
        header { display: flex; flex-wrap: wrap; align-items: center; gap: 0 2rem; padding: 0 1rem; border-bottom: 1px solid var(--line); background: #fff; }
        nav { display: flex; flex: 1; flex-wrap: wrap; gap: 0 1.5rem; }
        nav a { padding: 0.9rem 0 0.7rem; border-bottom: 3px solid transparent; color: var(--soft); text-decoration: none; }
        nav a[aria-current] { border-color: var(--accent); color: var(--accent); font-weight: 600; }
        .staff { display: flex; align-items: center; gap: 0.6rem; margin: 0.3rem 0 0.3rem auto; color: var(--soft); }
        main, .card, form, .stack { display: grid; gap: 0.9rem; align-content: start; }
        main { max-width: 70rem; margin: auto; padding: 1rem 1rem 7rem; }
        main.narrow { max-width: 26rem; padding-top: 10vh; }
        h1, h2, h3, p, ul, dl, dd { margin: 0; }
        h1 { font-size: 1.5rem; }
        h2, h3 { font-size: 1.1rem; }
        small, dt, .hint { color: var(--soft); font-size: 0.875rem; }
        .card { padding: 1rem; border: 1px solid var(--line); border-radius: 0.6rem; background: #fff; }
        .row { display: flex; flex-wrap: wrap; align-items: end; gap: 0.6rem; }
        .apart { align-items: center; justify-content: space-between; }
        .columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(25rem, 100%), 1fr)); gap: 0.9rem; }
        .fields { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr)); gap: 0.9rem; align-items: start; }
        dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(7.8rem, 1fr)); gap: 0.7rem; align-items: end; }
        dd { font-size: 1.5rem; font-weight: 600; }
        label { display: grid; gap: 0.15rem; }
        label.tick { display: flex; align-items: center; gap: 0.6rem; min-height: 2.75rem; }
        button, input, select { max-width: 100%; min-height: 2.75rem; padding: 0.3rem 0.7rem; border: 1px solid #7a8397; border-radius: 0.4rem; background: #fff; color: inherit; font: inherit; }
        input, select { width: 100%; }
        input[type="checkbox"] { flex: none; width: 1.5rem; min-height: 1.5rem; }
        button, summary { cursor: pointer; }
        summary { padding: 0.5rem 0; color: var(--accent); }
        button.main { border-color: var(--accent); background: var(--accent); color: #fff; font-weight: 600; }
        button.danger { border-color: #a3211c; color: #a3211c; }
        button:disabled { opacity: 0.5; cursor: default; }
        .warning, .fault, .good, .badge { padding: 0.6rem 0.9rem; border-radius: 0.4rem; background: #e8ecf4; }
        .warning { background: #fff1c9; color: #5c4200; }
        .fault { background: #fde4e2; color: #841b17; }
        .good { background: #dcf3e2; color: #14532a; }
        .badge { padding: 0.15rem 0.6rem; font-size: 0.875rem; }
        .outcome { position: fixed; right: 0.5rem; bottom: 0.5rem; left: 0.5rem; max-width: 44rem; margin: auto; }
        .outcome p { display: flex; align-items: center; justify-content: space-between; gap: 1rem; box-shadow: 0 2px 12px #0005; }
        .outcome button { flex: none; }

        @media (max-width: 48rem) {
          header { gap: 0; padding: 0 0.6rem; }
          .staff bdi { display: none; }
          nav { flex: 100%; order: 1; justify-content: space-between; gap: 0 0.3rem; font-size: 0.85rem; }
          main { padding: 0.8rem 0.6rem 7rem; }
        }
        "#
    )
}
