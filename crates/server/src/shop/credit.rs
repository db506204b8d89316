use super::Standing;
use super::answer::Answer;
use super::journal::Entry;
use crate::ledger::Credit;
use crate::settings::TrailSettings;
use arcade_rules::trail::Diamonds;
use sqlx::AnyConnection;

/// Pays it in diamonds, with a line among the player's deeds. The account must be locked.
pub(crate) async fn credit_diamonds(
    connection: &mut AnyConnection,
    account: i64,
    credit: &Credit<'_>,
    settings: &TrailSettings,
) -> sqlx::Result<()> {
    let stored = Standing::load(&mut *connection, account).await?;
    let mut standing = stored.unwrap_or_else(|| Standing::new(settings.today(credit.at)));
    let (earned, key) = (Diamonds(credit.amount), credit.line_key());
    standing.refund(earned);
    standing.store(connection, account).await?;
    let answer = Answer {
        earned,
        diamonds: standing.progress.diamonds(),
        diamonds_waiting: standing.waiting,
        ..Answer::default()
    };
    let request = serde_json::json!({"deed": {"credit": credit.reason}});
    Entry::of_text(account, &key, request.to_string())
        .append(connection, &Ok(answer), credit.at)
        .await
}
