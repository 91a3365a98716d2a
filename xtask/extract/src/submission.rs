//! Makes what a destination takes, with the method that was asked for or else the best that fits.

use crate::{
    c,
    destination::Destination,
    one_file,
    product::{Format, Method, Product},
    sources::Sources,
    standalone,
};
use anyhow::Result;

pub struct Submission {
    pub product: Product,
    pub method: Method,
    /// Why it has that method, if the choice was ours.
    pub reason: Option<String>,
}

impl Submission {
    pub fn make(sources: &Sources, to: &Destination, asked: Option<Method>) -> Result<Self> {
        let (method, limit) = (asked.unwrap_or(Method::Fast), to.size_limit);
        let make = |method| -> Result<Product> {
            Ok(match to.format {
                Format::Rs => Product::File(one_file::one_file(sources, method)?),
                Format::C => Product::File(c::one_file(sources, method, limit)?),
                Format::Crate => Product::Folder(standalone::standalone_crate(sources)?),
            })
        };
        let product = make(method)?;
        if asked.is_some() || !sources.has_textbook || to.format == Format::Crate {
            return Ok(Self { product, method, reason: None });
        }
        if limit.allows(&product) {
            return Ok(Self { product, method, reason: Some(format!("it fits in {limit}")) });
        }
        let reason = format!("the fast one has {} bytes, more than {limit}", product.size());
        let method = Method::Textbook;
        Ok(Self { product: make(method)?, method, reason: Some(reason) })
    }
}
