//! The two listeners: a proxy that ends TLS itself, and the gateway's WebSocket.

use std::{
    io,
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use axum::{Router, serve::Listener};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::mpsc,
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, crypto::ring, pki_types::PrivateKeyDer},
    server::TlsStream,
};

use super::{Discord, State, gateway, rest};

pub async fn serve(state: Arc<Mutex<State>>) -> Discord {
    let identity = rcgen::generate_simple_self_signed(["discord.com".to_owned()]).unwrap();
    let key = PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());
    #[expect(
        deprecated,
        reason = "ring is the provider that the bot already builds"
    )]
    let tls = ServerConfig::builder_with_provider(Arc::new(ring::default_provider()));
    let tls = tls
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth();
    let tls = tls
        .with_single_cert(vec![identity.cert.der().clone()], key)
        .unwrap();

    let proxy = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let sockets = TcpListener::bind("127.0.0.1:0").await.unwrap();
    state.lock().unwrap().gateway_url = format!("ws://{}", sockets.local_addr().unwrap());
    let address = proxy.local_addr().unwrap();
    let discord = Discord {
        state,
        proxy: format!("http://{address}"),
        certificate: identity.cert.pem(),
    };

    let (opened, tunnels) = mpsc::unbounded_channel();
    let acceptor = TlsAcceptor::from(Arc::new(tls));
    tokio::spawn(async move {
        while let Ok((stream, _)) = proxy.accept().await {
            let (acceptor, opened) = (acceptor.clone(), opened.clone());
            tokio::spawn(async move {
                tunnel(stream, acceptor)
                    .await
                    .map(|tunnel| opened.send(tunnel).is_ok())
            });
        }
    });
    let api = Router::new()
        .fallback(rest::handle)
        .with_state(discord.clone());
    tokio::spawn(axum::serve(Tunnels(tunnels, address), api).into_future());
    let gateway = Router::new()
        .fallback(gateway::upgrade)
        .with_state(discord.clone());
    let sockets =
        axum::serve::ListenerExt::tap_io(sockets, |stream| drop(stream.set_nodelay(true)));
    tokio::spawn(axum::serve(sockets, gateway).into_future());
    discord
}

async fn tunnel(mut stream: TcpStream, acceptor: TlsAcceptor) -> io::Result<TlsStream<TcpStream>> {
    stream.set_nodelay(true)?;
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        if stream.read_buf(&mut head).await? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    assert!(head.starts_with(b"CONNECT discord.com:443 "));
    stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
    acceptor.accept(stream).await
}

struct Tunnels(mpsc::UnboundedReceiver<TlsStream<TcpStream>>, SocketAddr);

impl Listener for Tunnels {
    type Io = TlsStream<TcpStream>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        match self.0.recv().await {
            Some(tunnel) => (tunnel, self.1),
            None => std::future::pending().await,
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok(self.1)
    }
}
