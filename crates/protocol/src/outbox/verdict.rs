use crate::api::{CollectReply, Problem, codes};
use crate::json;
use serde::de::DeserializeOwned;

/// An HTTP reply, from the server or from whatever stood in its way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    pub status: u16,
    pub body: String,
    pub retry_after_seconds: Option<u32>,
}

/// What a reply means for the request that was sent. `T` is the body that confirms it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<T = CollectReply> {
    Confirmed(T),
    /// The server will never pay this key.
    Refused(Problem),
    /// It needs a new token or session first.
    Unauthorised,
    /// It waits until its owner is signed in again.
    WrongPlayer,
    /// It may or may not have been paid.
    TryAgain {
        after_seconds: Option<u32>,
        daily_ceiling: bool,
    },
}

impl Verdict {
    /// [`Self::read`], for a collect.
    pub fn of(reply: Option<&Reply>) -> Self {
        Self::read(reply)
    }
}

impl<T> Verdict<T> {
    /// Whether the request can leave its outbox.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Confirmed(_) | Self::Refused(_))
    }

    /// `None` stands for a request that failed or timed out.
    ///
    /// Only a body in the API's own form settles a request: a captive portal or
    /// a proxy can answer with any status.
    pub fn read(reply: Option<&Reply>) -> Self
    where
        T: DeserializeOwned,
    {
        let Some(reply) = reply else {
            return Self::TryAgain { after_seconds: None, daily_ceiling: false };
        };
        if matches!(reply.status, 200 | 201)
            && let Ok(confirmation) = json::parse(&reply.body)
        {
            return Self::Confirmed(confirmation);
        }
        let problem: Problem = json::parse(&reply.body).unwrap_or_default();
        let is_explained =
            [&problem.code, &problem.title, &problem.detail].iter().any(|text| !text.is_empty());
        match reply.status {
            403 if problem.code == codes::WRONG_PLAYER => Self::WrongPlayer,
            401 | 403 => Self::Unauthorised,
            400 | 422 if is_explained => Self::Refused(problem),
            _ => Self::TryAgain {
                after_seconds: reply.retry_after_seconds,
                daily_ceiling: problem.code == codes::DAILY_CEILING,
            },
        }
    }
}
